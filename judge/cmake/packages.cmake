# `cpack` in the build folder makes a .deb and a tarball.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME judge-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The judge project" CACHE STRING "Who made the package, and how to reach them")
set(CPACK_PACKAGE_DESCRIPTION "It compiles a program, runs it on tests under limits in a sandbox, and
checks the output. It also grades a class, and runs a contest from one laptop.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} judge ALL /
                                 ${PROJECT_BINARY_DIR} judge libraries /)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gcc, g++")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "binutils-gold, ca-certificates, python3, tzdata")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "default-jdk-headless, fp-compiler, golang-go, nats-server, nodejs, pypy3, rustc")

include(CPack)
