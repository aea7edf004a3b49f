# Where things go. The build tree has the shape of the installed tree, and every file in either
# finds the others by a relative path, so both work wherever they are put.
#
# Whatever bears a name that GCC's runtime or another blocks runtime also uses (objc/runtime.h,
# Block.h, libobjc.so) lies in a folder of Graft's own, which no compiler searches unasked.

include(GNUInstallDirs)

foreach(folder BINDIR LIBDIR INCLUDEDIR)
    if(IS_ABSOLUTE "${CMAKE_INSTALL_${folder}}")
        cmake_path(RELATIVE_PATH CMAKE_INSTALL_${folder} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    endif()
endforeach()

set(GRAFT_HEADER_DIR "${CMAKE_INSTALL_INCLUDEDIR}/graft")
set(GRAFT_LINK_DIR "${CMAKE_INSTALL_LIBDIR}/graft")
set(GRAFT_FOUNDATION_DIR lib/graft-foundation)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR}")
set(GRAFT_CC "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/graft-cc")
set(GRAFT_CXX "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/graft-c++")

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_INCLUDEDIR}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/runtime/include" "${PROJECT_BINARY_DIR}/${GRAFT_HEADER_DIR}" SYMBOLIC)
install(DIRECTORY runtime/include/ DESTINATION "${GRAFT_HEADER_DIR}")

# Sets `result` to the path that leads from one folder of the tree up to its root.
function(graft_path_to_prefix result folder)
    file(RELATIVE_PATH path "/prefix/${folder}" /prefix)
    string(REGEX REPLACE "/$" "" path "${path}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Fills in a template, and puts it at `path` in both trees.
function(graft_install_template template path)
    configure_file("${template}" "${PROJECT_BINARY_DIR}/${path}" @ONLY)
    cmake_path(GET path PARENT_PATH folder)
    if(folder STREQUAL CMAKE_INSTALL_BINDIR)
        install(PROGRAMS "${PROJECT_BINARY_DIR}/${path}" DESTINATION "${folder}")
    else()
        install(FILES "${PROJECT_BINARY_DIR}/${path}" DESTINATION "${folder}")
    endif()
endfunction()
