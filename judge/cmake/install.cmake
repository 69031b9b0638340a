# What `cmake --install` puts in a prefix. The program finds the rest from bin/, so these folders
# are fixed, and the prefix can be moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(CMAKE_INSTALL_MESSAGE NEVER)
set(data share/judge)
set(documents share/doc/judge)

# Libraries outside the system's folders, such as a newer Boost, must still be found.
set_target_properties(judge PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS judge DESTINATION bin)
install(TARGETS judge-supervisor DESTINATION libexec/judge)
install(DIRECTORY problems reference testdata judge/templates judge/pages DESTINATION ${data}
        PATTERN __pycache__ EXCLUDE PATTERN *.d.ts EXCLUDE)
install(DIRECTORY judge/kit/ DESTINATION ${data}/include)
install(FILES judge/service/judge-course@.service DESTINATION share/systemd/user)
install(FILES judge/service/nginx-site.conf DESTINATION ${data})
install(FILES judge/toolchain/languages.yaml README.md README.zh.md LICENSE NOTICE.md
        DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME copyright) # where Debian looks
install(DIRECTORY docs DESTINATION ${documents})
foreach(folder man bash-completion zsh fish)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder} DESTINATION share)
endforeach()

# Installs what a link leads to, under the link's name.
function(judge_install_copy file destination name)
  file(REAL_PATH ${file} real)
  install(FILES ${real} DESTINATION ${destination} RENAME ${name})
endfunction()

if(JUDGE_KATEX)
  file(GLOB fonts RELATIVE ${JUDGE_KATEX} ${JUDGE_KATEX}/fonts/*.woff2)
  foreach(name katex.min.js katex.min.css ${fonts})
    judge_install_copy(${JUDGE_KATEX}/${name} ${data}/katex ${name})
  endforeach()
endif()

if(JUDGE_CODEMIRROR)
  file(READ judge/toolchain/languages.yaml languages)
  string(REGEX MATCHALL "(addon|mode)/[a-z/]+\\.js" modes "${languages}")
  list(REMOVE_DUPLICATES modes)
  foreach(name lib/codemirror.js lib/codemirror.css addon/edit/matchbrackets.js
          addon/runmode/runmode.js addon/runmode/runmode-standalone.js ${modes})
    judge_install_copy(${JUDGE_CODEMIRROR}/${name} ${data}/codemirror ${name})
  endforeach()
endif()

# The notices of all that NOTICE.md lists, as the Debian packages that it is built from carry them.
foreach(package libarchive-dev libbz2-dev libc6 libcmark-gfm-dev libfmt-dev libjs-katex fonts-katex
        libgumbo-dev libkainjow-mustache-dev liblzma-dev libpugixml-dev libsodium-dev libsqlite3-dev
        libjs-codemirror libre2-dev libsqlitecpp-dev libssl-dev libstdc++6 libutf8proc-dev
        libnats-dev libprotobuf-c1 libyaml-cpp-dev libzstd-dev nettle-dev zlib1g-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    judge_install_copy(/usr/share/doc/${package}/copyright ${documents}/notices ${package}.txt)
  else()
    list(APPEND missing_notices ${package})
  endif()
endforeach()
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3) # which those only refer to
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${documents}/notices OPTIONAL)
endforeach()
if(missing_notices)
  list(JOIN missing_notices " " names)
  install(CODE "message(STATUS \"Before you pass this copy on, add the notices of: ${names}\")")
endif()

# For the packages alone: the shared libraries that a system with a compiler may still lack. Each
# release of Debian has other versions of them, so a .deb cannot ask for them by name.
set_target_properties(judge PROPERTIES INSTALL_RPATH $ORIGIN/../lib/judge)
# Else CMake pads the built program's path with empty entries, which mean the current folder.
set_target_properties(judge PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
target_link_options(judge PRIVATE -Wl,--disable-new-dtags) # Then it serves libnats's needs too.
install(CODE "set(libnats \"${JUDGE_LIBNATS}\")" COMPONENT libraries EXCLUDE_FROM_ALL)
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES $<TARGET_FILE:judge> MODULES ${libnats}
       RESOLVED_DEPENDENCIES_VAR libraries
       PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|pthread|gcc_s|stdc\\+\\+|ssl|crypto)\\.)")
  file(INSTALL ${libraries} ${libnats} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/judge
       FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER)
]] COMPONENT libraries EXCLUDE_FROM_ALL)
