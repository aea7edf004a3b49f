# Builds for musl on a glibc system, with clang and Debian's musl-tools. That has no C++ library.
# A distribution that is built on musl needs no toolchain file.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(musl_libraries /usr/lib/x86_64-linux-musl)
set(GRAFT_TARGET_FLAGS
    -nostdlibinc -idirafter/usr/include/x86_64-linux-musl
    -B${musl_libraries} -L${musl_libraries} -static-libgcc)
list(JOIN GRAFT_TARGET_FLAGS " " flags)

foreach(language C OBJC)
    find_program(CMAKE_${language}_COMPILER clang REQUIRED)
    set(CMAKE_${language}_COMPILER_TARGET x86_64-linux-musl)
    set(CMAKE_${language}_FLAGS_INIT "${flags} -Qunused-arguments")
endforeach()

# The host's libraries must not pass for the target's.
set(CMAKE_IGNORE_PATH /usr/include /usr/lib /usr/lib/x86_64-linux-gnu /lib/x86_64-linux-gnu)
set(ENV{PKG_CONFIG_LIBDIR} ${musl_libraries}/pkgconfig)

# The only unwinder at hand is that of the system's GCC; see runtime/src/link/borrowed_unwinder.c.
set(GRAFT_BORROWED_UNWINDER ON)
set(GRAFT_TSAN_LIBRARIES OFF CACHE BOOL "")
