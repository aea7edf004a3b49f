# graft-cc and graft-c++ are one script, so those of a cross build run on the host.

graft_path_to_prefix(prefix_from_bin "${CMAKE_INSTALL_BINDIR}")
list(JOIN GRAFT_USER_C_FLAGS " " c_flags)
list(JOIN GRAFT_USER_OBJC_FLAGS " " objc_flags)

# By name where PATH finds it, so that an installed tree also works on another machine.
cmake_path(GET CMAKE_C_COMPILER FILENAME default_clang)
find_program(clang_on_path "${default_clang}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
if(NOT clang_on_path STREQUAL CMAKE_C_COMPILER)
    set(default_clang "${CMAKE_C_COMPILER}")
endif()

set(target_flags "")
if(CMAKE_C_COMPILER_TARGET)
    set(target_flags "--target=${CMAKE_C_COMPILER_TARGET}")
endif()
if(GRAFT_SANITIZE)
    string(APPEND target_flags " -fsanitize=${GRAFT_SANITIZE}")
endif()

set(driver_mode gcc)
graft_install_template(graft-cc.in "${CMAKE_INSTALL_BINDIR}/graft-cc")
set(driver_mode g++)
graft_install_template(graft-cc.in "${CMAKE_INSTALL_BINDIR}/graft-c++")
