# Compiler flags: those that users' code needs, and those for Graft's own.

include("${CMAKE_CURRENT_LIST_DIR}/Manifest.cmake")
graft_read_manifest(runtime "${PROJECT_SOURCE_DIR}/runtime/manifest")

# The part of users' flags that the runtime itself is compiled with.
set(GRAFT_USER_C_FLAGS ${runtime_c_flags} ${runtime_clang_flags})
set(GRAFT_USER_OBJC_FLAGS ${runtime_objc_flags})

# What a toolchain file set up for this build, the drivers must repeat.
if(CMAKE_OBJC_COMPILER_TARGET)
    list(PREPEND GRAFT_TARGET_FLAGS --target=${CMAKE_OBJC_COMPILER_TARGET})
endif()
if(CMAKE_SYSROOT)
    list(APPEND GRAFT_TARGET_FLAGS --sysroot=${CMAKE_SYSROOT})
endif()

# A sanitizer's own runtime belongs in the program.
set(GRAFT_USER_LINK_FLAGS "")
if(GRAFT_SANITIZE)
    set(GRAFT_USER_LINK_FLAGS -fsanitize=${GRAFT_SANITIZE})
endif()

set(GRAFT_WARNINGS -Wall -Wextra)
if(GRAFT_WERROR)
    list(APPEND GRAFT_WARNINGS -Werror)
endif()

set(GRAFT_RUNTIME_FLAGS
    -std=gnu11 -fPIC -fvisibility=hidden -fno-semantic-interposition -fno-plt
    -fasynchronous-unwind-tables -fno-objc-arc -Qunused-arguments
    # Our loops are probes and short lists, which unrolling only makes slower to enter.
    -fno-unroll-loops -fno-vectorize)

# A static link can then drop what it does not use. And gold's --gc-sections keeps a personality
# routine only for the word "personality" in the name of its section.
list(APPEND GRAFT_RUNTIME_FLAGS -ffunction-sections)

# The quickest thread-local storage, for which only glibc keeps room in case of a dlopen.
include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ features.h GRAFT_GLIBC)
if(GRAFT_GLIBC)
    list(APPEND GRAFT_RUNTIME_FLAGS -ftls-model=initial-exec)
endif()

# Once they are told of one symbol that stays interposable, bfd and gold must be told of the data too.
include(CheckLinkerFlag)
check_linker_flag(C LINKER:--dynamic-list-data GRAFT_DYNAMIC_LIST_DATA)

# Branch protection's marking is all or nothing: one object file without it turns it off for a whole
# program.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND GRAFT_RUNTIME_FLAGS -fcf-protection=full)
    # Skylake and its kin decode a jump afresh each time if it touches a 32-byte boundary.
    list(APPEND GRAFT_RUNTIME_FLAGS -mbranches-within-32B-boundaries)
else()
    list(APPEND GRAFT_RUNTIME_FLAGS -mbranch-protection=standard)
endif()

# The frameworks are built for this machine alone. Only their tests and cpack ask for them.
include(CMakeDependentOption)
cmake_dependent_option(GRAFT_BUILDS_FRAMEWORKS "Let the tests and cpack build the frameworks too" ON
    "PROJECT_IS_TOP_LEVEL;NOT CMAKE_CROSSCOMPILING;NOT GRAFT_SANITIZE;GRAFT_GLIBC" OFF)
