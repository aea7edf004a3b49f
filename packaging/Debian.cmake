# `cpack -G DEB` makes one package, which installs under /usr and also works unpacked anywhere.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME graft)
set(CPACK_PACKAGE_CONTACT "The Graft project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "Graft runs programs that stock clang compiles for Apple's Objective-C ABI.
This package holds the libraries, the headers, the compiler drivers and the
inspector. It leaves GCC's Objective-C runtime alone.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/CompressManuals.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
endif()

# Debian's packages of clang bear the names of their commands.
cmake_path(GET CMAKE_OBJC_COMPILER FILENAME clang_package)
if(NOT clang_package MATCHES "^clang-[0-9]+$")
    set(clang_package "clang (>= 1:14)")
endif()
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${clang_package}, binutils, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, gdb, pkg-config")

include(CPack)
