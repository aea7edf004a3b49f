# `cpack -G DEB` makes the packages graft and graft-frameworks, which install under /usr and also
# work unpacked anywhere.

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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libdw1) # It is opened to name the frames of a stack.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, gdb, pkg-config")

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL Unspecified)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME graft)
set(CPACK_DEBIAN_UNSPECIFIED_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")

if(GRAFT_BUILDS_FRAMEWORKS)
    list(APPEND CPACK_COMPONENTS_ALL frameworks)
    set(CPACK_DEBIAN_FRAMEWORKS_DESCRIPTION
        "This package holds Foundation, libdispatch and Graft's other frameworks, ready to use.
Their licences are in /usr/share/doc/graft-frameworks.")
    set(CPACK_DEBIAN_FRAMEWORKS_PACKAGE_DEPENDS "graft (= ${PROJECT_VERSION})")
    file(GLOB manifests "${PROJECT_SOURCE_DIR}/frameworks/*/manifest")
    foreach(manifest IN LISTS manifests)
        set(framework_user_packages)
        graft_read_manifest(framework "${manifest}")
        foreach(package IN LISTS framework_user_packages)
            string(APPEND CPACK_DEBIAN_FRAMEWORKS_PACKAGE_DEPENDS ", ${package}")
        endforeach()
    endforeach()
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}")
endif()

include(CPack)
