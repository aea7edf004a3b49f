# graft-cc and graft-c++ are one script, so those of a cross build run on the host.

graft_path_to_prefix(prefix_from_bin "${CMAKE_INSTALL_BINDIR}")
string(JOIN " " compiler_flags ${GRAFT_TARGET_FLAGS} ${GRAFT_USER_C_FLAGS} ${GRAFT_USER_OBJC_FLAGS})
string(JOIN " " linker_flags ${GRAFT_USER_LINK_FLAGS})

# By name where PATH finds it, so that an installed tree also works on another machine.
cmake_path(GET CMAKE_OBJC_COMPILER FILENAME GRAFT_DEFAULT_CLANG)
find_program(clang_on_path "${GRAFT_DEFAULT_CLANG}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
if(NOT clang_on_path STREQUAL CMAKE_OBJC_COMPILER)
    set(GRAFT_DEFAULT_CLANG "${CMAKE_OBJC_COMPILER}")
endif()

set(driver_mode gcc)
graft_install_template(graft-cc.in "${CMAKE_INSTALL_BINDIR}/graft-cc")
set(driver_mode g++)
graft_install_template(graft-cc.in "${CMAKE_INSTALL_BINDIR}/graft-c++")
graft_install_template(archives.sh "${GRAFT_LINK_DIR}/archives.sh")
