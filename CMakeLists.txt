cmake_minimum_required(VERSION 3.22)
if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "judge needs Linux. Use WSL2 on Windows, or a Linux virtual machine on macOS.")
endif()
project(judge VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "local online judge that needs no root or database server")

set(JUDGE_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if their libraries are here")
option(JUDGE_WERROR "Treat warnings as errors" OFF)
option(JUDGE_STATIC "Link libraries statically where there is a choice" ON)
option(JUDGE_FUZZER "Build judge-fuzzer, which needs Clang" OFF)
set(JUDGE_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The release preset compiles each layer as one unit, which reads the libraries' headers once. Such
# a compile can take a gigabyte, so memory bounds how many run together.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
cmake_host_system_information(RESULT memory_mib QUERY TOTAL_PHYSICAL_MEMORY)
cmake_host_system_information(RESULT compiles QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR compiles_in_memory "${memory_mib} / 2048 + 1")
if(compiles_in_memory LESS compiles)
  set(compiles ${compiles_in_memory})
endif()
set_property(GLOBAL PROPERTY JOB_POOLS compiles=${compiles})
set(CMAKE_JOB_POOL_COMPILE compiles)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 raises it falsely inside std::string's operator+.
endif()
if(JUDGE_WERROR)
  add_compile_options(-Werror)
endif()
if(JUDGE_TESTS)
  enable_testing()
endif()

add_subdirectory(judge)
include(judge/cmake/install.cmake)
include(judge/cmake/packages.cmake)
