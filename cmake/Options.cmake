# What a builder may choose, and what Graft demands of the toolchain.

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Set up the tests" ON)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug adds the runtime's own checks" FORCE)
    endif()
endif()

option(GRAFT_WERROR "Treat compiler warnings as errors" OFF)
option(GRAFT_TSAN_LIBRARIES "Also build the libraries that -fsanitize=thread programs use"
    ${PROJECT_IS_TOP_LEVEL})
set(GRAFT_SANITIZE "" CACHE STRING "Build the libraries with address, thread or undefined")

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
    message(FATAL_ERROR "Graft runs on Linux, on x86_64 or aarch64. "
        "The target is ${CMAKE_SYSTEM_NAME} on ${CMAKE_SYSTEM_PROCESSOR}.")
endif()

if(NOT CMAKE_OBJC_COMPILER AND NOT DEFINED ENV{OBJC})
    if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
        set(CMAKE_OBJC_COMPILER "${CMAKE_C_COMPILER}")
    else()
        set(CMAKE_OBJC_COMPILER clang)
    endif()
endif()
# CMake does not look up a bare name for this language as it does for C.
if(CMAKE_OBJC_COMPILER AND NOT CMAKE_OBJC_COMPILER_LOADED)
    find_program(objc_compiler_path "${CMAKE_OBJC_COMPILER}" NO_CACHE REQUIRED)
    set(CMAKE_OBJC_COMPILER "${objc_compiler_path}")
endif()
enable_language(OBJC)

if(NOT CMAKE_OBJC_COMPILER_ID STREQUAL "Clang" OR CMAKE_OBJC_COMPILER_VERSION VERSION_LESS 14)
    message(FATAL_ERROR "Graft needs clang 14 or later, and ${CMAKE_OBJC_COMPILER} is "
        "${CMAKE_OBJC_COMPILER_ID} ${CMAKE_OBJC_COMPILER_VERSION}. "
        "Configure a fresh build folder with OBJC=clang in the environment.")
endif()
