# Every new user waits for the optimised build, so it spends time only where that pays.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
  set(is_optimised ON)
endif()

# GCC takes a sixth less time if it seldom collects its garbage, and up to twice the memory.
math(EXPR mib_for_a_compile "${memory_mib} / ${compiles}")
if(is_optimised AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND mib_for_a_compile GREATER 3000)
  add_compile_options(--param=ggc-min-heapsize=800000)
endif()

# -O1 takes two thirds of the time of -O2, which is kept for what touches each byte and each run.
set(cold_layers package diagnosis doctor report author classroom hosting contest http web cli
                workers site booklet course course_web)
set(testing_layers fuzz e2e)
function(judge_build_layer_quickly name)
  if(is_optimised AND name IN_LIST cold_layers)
    target_compile_options(judge_${name} PRIVATE -O1)
  elseif(is_optimised AND name IN_LIST testing_layers)
    target_compile_options(judge_${name} PRIVATE -Og)
  endif()
endfunction()

if(is_optimised AND JUDGE_TESTS)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=gold has_gold) # It links in about half the time.
endif()

# Most of a test's compile is the test libraries' headers, so all share one precompiled copy.
function(judge_build_test_quickly target)
  target_compile_options(${target} PRIVATE -O0)
  if(NOT is_optimised)
    return()
  endif()
  if(has_gold)
    target_link_options(${target} PRIVATE -fuse-ld=gold)
  endif()
  get_property(first GLOBAL PROPERTY judge_first_test)
  if(first)
    target_precompile_headers(${target} REUSE_FROM ${first})
  else()
    set_property(GLOBAL PROPERTY judge_first_test ${target})
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h> <rapidcheck.h> <fmt/format.h>
                              <chrono> <filesystem> <fstream> <mutex> <thread>)
  endif()
endfunction()
