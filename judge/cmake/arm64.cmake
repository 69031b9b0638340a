# Cross-compiles for arm64, with Debian's multiarch libraries or with those under JUDGE_SYSROOT.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(root $ENV{JUDGE_SYSROOT})
if(root)
  set(CMAKE_SYSROOT ${root})
  set(ENV{PKG_CONFIG_SYSROOT_DIR} ${root})
  foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
  endforeach()
endif()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} ${root}/usr/lib/aarch64-linux-gnu/pkgconfig:${root}/usr/share/pkgconfig)

# The build runs the filter compiler, which must see arm64's system calls.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64-static -L ${root}/)
