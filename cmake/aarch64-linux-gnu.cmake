# Cross-builds for aarch64 with clang and Debian's g++-aarch64-linux-gnu. The tests run under
# qemu-user, and the drivers of this build run on the host.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
# Signed returns are still checked, with a hash that is far quicker to emulate than Arm's.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu max,pauth-impdef=on -L /usr/aarch64-linux-gnu)

foreach(language C OBJC)
    find_program(CMAKE_${language}_COMPILER clang REQUIRED)
endforeach()
foreach(language CXX OBJCXX)
    find_program(CMAKE_${language}_COMPILER clang++ REQUIRED)
endforeach()
foreach(language C CXX OBJC OBJCXX ASM)
    set(CMAKE_${language}_COMPILER_TARGET aarch64-linux-gnu)
endforeach()

# The host's libraries must not pass for the target's.
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/aarch64-linux-gnu/pkgconfig)

# Debian has no ThreadSanitizer for a cross compiler.
set(GRAFT_TSAN_LIBRARIES OFF CACHE BOOL "")
