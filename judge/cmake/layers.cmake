include(${CMAKE_CURRENT_LIST_DIR}/quick_build.cmake)

# Adds the library judge_NAME, made of the .cpp files in the folder NAME, and with it the tests
# beside them (*_test.cpp). It can include only its own headers and those of the layers it USES.
function(judge_layer name)
  cmake_parse_arguments(layer "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB tests CONFIGURE_DEPENDS ${name}/*_test.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  list(TRANSFORM layer_USES PREPEND judge_)

  # Each layer gets an include root that holds nothing else, so a wrong include fails the build.
  set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${include_root}/${name} SYMBOLIC)

  add_library(judge_${name} STATIC ${sources})
  target_include_directories(judge_${name} PUBLIC ${include_root})
  # Boost is for all, or a layer that forgot it would mix the system's headers with the chosen ones.
  target_link_libraries(judge_${name} PUBLIC ${layer_USES} Boost::headers fmt::fmt judge_sanitizers
                                      PRIVATE ${layer_LIBRARIES})
  judge_build_layer_quickly(${name})

  if(JUDGE_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE judge_${name} judge_testing)
    judge_build_test_quickly(${name}_test)
    gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                         PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=20090 max_success=400")
  endif()
endfunction()

# Lets TARGET write `#include "FILE.inc"` where it wants the text of FILE as a string literal.
function(judge_embed target file)
  get_filename_component(name ${file} NAME)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${name}.inc
       CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()

# Lets TARGET write `#include "FOLDER.inc"` where it wants a list of {name, text}, one for each file.
function(judge_embed_folder target folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.*)
  foreach(file ${files})
    judge_embed(${target} ${file})
    get_filename_component(name ${file} NAME)
    string(APPEND entries "{\"${name}\",\n#include \"${name}.inc\"\n},\n")
  endforeach()
  get_filename_component(name ${folder} NAME)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${name}.inc CONTENT "@entries@" @ONLY)
endfunction()

# Adds a test that runs a command in FOLDER, and finds the program in JUDGE_PROGRAM.
function(judge_script_test name folder)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  set(environment JUDGE_PROGRAM=${PROJECT_BINARY_DIR}/bin/judge JUDGE_SANITIZERS=${JUDGE_SANITIZERS}
                  PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/e2e/contest)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 COST 10 ENVIRONMENT "${environment}")
endfunction()
