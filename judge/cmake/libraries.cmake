# Finds the libraries. Loading a shared one takes longer than a short test, so static ones are used
# where the system has them.
include(CheckCXXSourceCompiles)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Unused code goes, and with it libarchive's need of libraries for formats other than zip.
add_link_options(-Wl,--gc-sections -Wl,--as-needed)

# Adds the target library::NAME for a pkg-config module. It is made of the STATIC archives and the
# SHARED libraries, if all are there and the functions in CALLS link with them.
function(judge_library name module)
  cmake_parse_arguments(given "" "" "STATIC;SHARED;CALLS" ${ARGN})
  pkg_check_modules(${name} REQUIRED ${module})
  list(TRANSFORM given_STATIC REPLACE ".+" "lib\\0.a")
  foreach(file ${given_STATIC} ${given_SHARED})
    find_library(${file}_path ${file} HINTS ${${name}_LIBRARY_DIRS})
    list(APPEND archives ${${file}_path})
  endforeach()
  if(JUDGE_STATIC AND archives AND NOT archives MATCHES "-NOTFOUND")
    list(TRANSFORM given_CALLS PREPEND "-Wl,-u,")
    set(CMAKE_REQUIRED_LINK_OPTIONS -Wl,--gc-sections ${given_CALLS})
    set(CMAKE_REQUIRED_LIBRARIES ${archives})
    check_cxx_source_compiles("int main() {}" ${name}_links_statically)
  endif()
  add_library(library::${name} INTERFACE IMPORTED)
  target_include_directories(library::${name} INTERFACE ${${name}_INCLUDE_DIRS})
  if(JUDGE_STATIC AND ${name}_links_statically)
    target_link_libraries(library::${name} INTERFACE ${archives})
  else()
    target_link_libraries(library::${name} INTERFACE ${${name}_LINK_LIBRARIES})
  endif()
endfunction()

# Nettle is under the LGPL, so it stays replaceable.
judge_library(archive libarchive STATIC archive lzma zstd bz2 z SHARED nettle
              CALLS archive_read_support_format_zip archive_write_set_format_zip)
judge_library(cmark libcmark-gfm STATIC cmark-gfm-extensions cmark-gfm)
judge_library(gumbo gumbo STATIC gumbo)
judge_library(openssl openssl STATIC ssl crypto z zstd CALLS SSL_CTX_new)
judge_library(pugixml pugixml STATIC pugixml)
judge_library(re2 re2 STATIC re2 CALLS _ZN3re23RE2C1EPKc) # RE2::RE2(const char*)
judge_library(seccomp libseccomp)
judge_library(sodium libsodium STATIC sodium CALLS sodium_init)
judge_library(utf8proc libutf8proc STATIC utf8proc)
judge_library(yaml yaml-cpp STATIC yaml-cpp)

# It is loaded only when a broker is used; see workers/libnats.h.
pkg_check_modules(nats REQUIRED libnats>=3.4)
string(REGEX MATCH "^[0-9]+\\.[0-9]+" nats_series ${nats_VERSION})
find_file(JUDGE_LIBNATS libnats.so.${nats_series} HINTS ${nats_LIBRARY_DIRS} ${nats_LIBDIR} REQUIRED)
add_library(library::nats INTERFACE IMPORTED)
target_include_directories(library::nats INTERFACE ${nats_INCLUDE_DIRS})
target_link_libraries(library::nats INTERFACE ${CMAKE_DL_LIBS})

if(NOT JUDGE_STATIC OR NOT cmark_links_statically)
  find_library(cmark_extensions cmark-gfm-extensions HINTS ${cmark_LIBRARY_DIRS} REQUIRED)
  target_link_libraries(library::cmark INTERFACE ${cmark_extensions}) # which its module leaves out
endif()

if(JUDGE_STATIC)
  find_library(SQLite3_LIBRARY NAMES libsqlite3.a sqlite3)
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost 1.81 CONFIG QUIET COMPONENTS json program_options url)
endif()
if(NOT TARGET Boost::url) # Boost_FOUND is set even when its components are not found
  unset(Boost_USE_STATIC_LIBS)
  find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json program_options url)
endif()
# Boost.Process is all in its headers until 1.86.
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  find_package(Boost CONFIG REQUIRED COMPONENTS filesystem process)
  set(boost_process Boost::process Boost::filesystem)
endif()
find_package(fmt REQUIRED)
find_package(SQLiteCpp REQUIRED)

find_path(JUDGE_MUSTACHE kainjow/mustache.hpp DOC "The folder that holds kainjow/mustache.hpp"
          CMAKE_FIND_ROOT_PATH_BOTH)
if(NOT JUDGE_MUSTACHE)
  message(FATAL_ERROR "Kainjow Mustache was not found. Install libkainjow-mustache-dev, or set "
                      "JUDGE_MUSTACHE to the folder that holds kainjow/mustache.hpp.")
endif()
add_library(library::mustache INTERFACE IMPORTED)
target_include_directories(library::mustache INTERFACE ${JUDGE_MUSTACHE})

find_path(JUDGE_KATEX katex.min.js PATHS /usr/share/javascript/katex /usr/lib/node_modules/katex/dist
          DOC "KaTeX, for the maths in statements" NO_CMAKE_FIND_ROOT_PATH)
if(NOT JUDGE_KATEX)
  message(WARNING "KaTeX was not found, so contest pages will show maths as TeX; set JUDGE_KATEX.")
endif()
find_path(JUDGE_CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror
          /usr/lib/node_modules/codemirror DOC "CodeMirror 5, for coloured source"
          NO_CMAKE_FIND_ROOT_PATH)
if(NOT JUDGE_CODEMIRROR)
  message(WARNING "CodeMirror 5 was not found, so pages will show source uncoloured; set "
                  "JUDGE_CODEMIRROR.")
endif()
