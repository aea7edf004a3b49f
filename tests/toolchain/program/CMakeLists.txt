# A user's project. GRAFT_FROM says how it comes by Graft, and GRAFT_TARGET which target it links.

cmake_minimum_required(VERSION 3.21)
project(Shapes C OBJC OBJCXX)

if(GRAFT_FROM STREQUAL "package")
    find_package(Graft 1.0 REQUIRED)
elseif(GRAFT_FROM MATCHES "^file://")
    include(FetchContent)
    FetchContent_Declare(graft GIT_REPOSITORY "${GRAFT_FROM}" GIT_TAG main)
    FetchContent_MakeAvailable(graft)
else()
    add_subdirectory("${GRAFT_FROM}" graft EXCLUDE_FROM_ALL)
endif()

add_compile_options($<$<COMPILE_LANGUAGE:OBJC,OBJCXX>:-fobjc-arc>)
link_libraries(${GRAFT_TARGET})

# Only clang has blocks, and the project's C compiler may be GCC.
if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang")
    set_source_files_properties(plain.c PROPERTIES LANGUAGE OBJC COMPILE_OPTIONS -fno-objc-arc)
endif()
set_source_files_properties(main.m PROPERTIES LANGUAGE OBJCXX)

add_library(plain plain.c)
add_library(shape shape.m)
target_link_libraries(shape plain)
add_library(square square.m)
target_link_libraries(square shape)
add_library(extras extras.m)
target_link_libraries(extras shape)

add_executable(shapes main.m)
# CMake 3.25 gives a program that it links as OBJCXX no path to the project's own libraries.
if(BUILD_SHARED_LIBS)
    target_link_options(shapes PRIVATE "LINKER:-rpath,${PROJECT_BINARY_DIR}")
endif()
target_link_libraries(shapes square "$<LINK_LIBRARY:WHOLE_ARCHIVE,extras>")
