cmake_minimum_required(VERSION 3.21)

# Only clang speaks Apple's ABI, and `cc` is GCC on most systems.
if(NOT CMAKE_C_COMPILER AND NOT DEFINED ENV{CC})
    set(CMAKE_C_COMPILER clang)
endif()

file(STRINGS VERSION version)
project(Graft
    VERSION ${version}
    DESCRIPTION "Objective-C runtime for Linux with Apple's ABI"
    LANGUAGES C)

include(cmake/Options.cmake)
include(cmake/Layout.cmake)
include(cmake/Flags.cmake)

add_subdirectory(runtime/src)

# Adds each folder whose CMakeLists.txt matches the pattern.
function(graft_add_subdirectories pattern)
    file(GLOB lists CONFIGURE_DEPENDS "${pattern}/CMakeLists.txt")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

if(PROJECT_IS_TOP_LEVEL)
    graft_add_subdirectories(tools/*)
else()
    add_subdirectory(tools/driver)
endif()
add_subdirectory(packaging)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    include(cmake/Tests.cmake)
    graft_add_test_areas("${PROJECT_SOURCE_DIR}/runtime/tests")
    graft_add_test_areas("${PROJECT_SOURCE_DIR}/tests")
    if(GRAFT_BUILDS_FRAMEWORKS)
        graft_add_framework_tests()
    endif()
    if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
        graft_add_subdirectories(runtime/fuzz)
        graft_add_subdirectories(tools/*/fuzz)
        graft_add_subdirectories(frameworks/*/fuzz)
    endif()
endif()
