# The frameworks, as a project of their own that is built against an installed Graft.
# scripts/install-foundation prepares the upstream sources, runs this, and moves stage/ into place.
cmake_minimum_required(VERSION 3.21)
project(GraftFrameworks C CXX OBJC)

set(GRAFT_PREFIX "" CACHE PATH "The Graft to build for")
set(GRAFT_FRAMEWORKS "" CACHE STRING "The frameworks to build, each after those that it needs")
set(GRAFT_SANITIZE "" CACHE STRING "Build with these sanitizers")
option(GRAFT_WERROR "Treat warnings in our own sources as errors" OFF)

find_package(Graft REQUIRED PATHS "${GRAFT_PREFIX}" NO_DEFAULT_PATH)
find_package(PkgConfig REQUIRED)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(../cmake/Manifest.cmake)
include(cmake/Stage.cmake)
include(cmake/Framework.cmake)
include(cmake/Lazy.cmake)
include(cmake/Modules.cmake)

foreach(framework IN LISTS GRAFT_FRAMEWORKS)
    if(EXISTS "${PROJECT_SOURCE_DIR}/${framework}/CMakeLists.txt")
        add_subdirectory(${framework})
    else()
        graft_add_framework(${framework})
    endif()
endforeach()

# It is written on Foundation.
if(EXISTS "${PROJECT_SOURCE_DIR}/../tools/project/CMakeLists.txt")
    add_subdirectory(../tools/project project)
endif()

graft_stage_file("${PROJECT_SOURCE_DIR}/../LICENSE" licences/graft)
graft_stage_text(licences/copyright [[
Graft's own sources are under the MIT licence, in the file graft. Each other file here is the licence
of the upstream of that name. Their sources are Debian's, as pinned by the manifests in
share/graft/frameworks, where our patches are too.
]])
graft_stage_module_map()
graft_finish_stage()
