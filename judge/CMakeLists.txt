include(cmake/layers.cmake)

# Static libraries, where there is a choice, make the program start sooner.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS filesystem json program_options)
set(boost_process Boost::filesystem)
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86) # where Boost.Process stopped being header-only
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
  set(boost_process Boost::process)
endif()
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

add_library(judge_sanitizers INTERFACE)
if(JUDGE_SANITIZERS)
  set(flags -fsanitize=${JUDGE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_compile_options(judge_sanitizers INTERFACE ${flags})
  target_link_options(judge_sanitizers INTERFACE ${flags})
endif()

if(JUDGE_TESTS)
  find_package(GTest)
  find_library(rapidcheck_library rapidcheck)
  if(NOT TARGET GTest::gmock OR NOT rapidcheck_library)
    set(lack "The tests need GoogleTest, GoogleMock and RapidCheck; scripts/test installs them.")
    if(NOT JUDGE_TESTS STREQUAL "AUTO")
      message(FATAL_ERROR ${lack})
    endif()
    message(WARNING "${lack} Building without tests.")
    set(JUDGE_TESTS OFF)
  endif()
endif()
if(JUDGE_TESTS)
  include(GoogleTest)
  add_library(judge_testing INTERFACE)
  target_link_libraries(judge_testing INTERFACE GTest::gmock GTest::gtest_main ${rapidcheck_library})
endif()

judge_layer(base LIBRARIES PkgConfig::archive PkgConfig::sodium PkgConfig::yaml Threads::Threads)
judge_layer(model USES base LIBRARIES Boost::headers)
judge_layer(sandbox USES base LIBRARIES ${boost_process})
judge_layer(store USES base)
judge_layer(toolchain USES sandbox store)
judge_layer(compare USES model toolchain LIBRARIES Boost::headers)
judge_layer(package USES model store)
judge_layer(engine USES compare)
judge_layer(author USES engine package)
judge_layer(doctor USES engine)
judge_layer(report USES engine LIBRARIES Boost::json)
judge_layer(cli USES author doctor report LIBRARIES Boost::program_options)

judge_embed(judge_toolchain toolchain/languages.yaml)
judge_embed(judge_doctor doctor/probe.c)
target_compile_definitions(judge_cli PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

# The build folder is laid out like an installation, and the program finds the rest from bin/.
add_executable(judge cli/main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(judge judge-supervisor)
set(shipped ${PROJECT_BINARY_DIR}/share/judge)
file(MAKE_DIRECTORY ${shipped})
file(RELATIVE_PATH sources_from_shipped ${shipped} ${PROJECT_SOURCE_DIR})
file(CREATE_LINK ${sources_from_shipped}/problems ${shipped}/problems SYMBOLIC)
file(CREATE_LINK ${sources_from_shipped}/judge/kit ${shipped}/include SYMBOLIC)

add_executable(filter_compiler sandbox/filter_compiler/main.cpp)
target_include_directories(filter_compiler PRIVATE ${PROJECT_BINARY_DIR}/layers/sandbox)
target_link_libraries(filter_compiler PRIVATE judge_base PkgConfig::seccomp)
add_custom_command(OUTPUT filters.cpp COMMAND filter_compiler filters.cpp DEPENDS filter_compiler)
target_sources(judge_sandbox PRIVATE filters.cpp)

# Static, never sanitized and free of libraries: a child's peak memory starts from its parent's.
file(GLOB supervisor_sources CONFIGURE_DEPENDS sandbox/supervisor/*.cpp)
add_executable(judge-supervisor ${supervisor_sources} sandbox/wire.cpp)
target_include_directories(judge-supervisor PRIVATE ${PROJECT_BINARY_DIR}/layers/base
                                                    ${PROJECT_BINARY_DIR}/layers/sandbox)
target_link_options(judge-supervisor PRIVATE -static)
set_target_properties(judge-supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                  ${PROJECT_BINARY_DIR}/libexec/judge)

# End-to-end tests, through the real program, compilers and sandboxes.
if(JUDGE_TESTS)
  judge_layer(e2e USES base LIBRARIES Boost::json PkgConfig::archive PkgConfig::seccomp judge_testing)
  target_compile_definitions(judge_e2e PUBLIC JUDGE_BUILD_DIR="${PROJECT_BINARY_DIR}"
                                              JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              JUDGE_SANITIZERS="${JUDGE_SANITIZERS}")
  add_dependencies(e2e_test judge)
endif()
