# The driver as a library, and graft-cc and graft-c++ around it.

include(CMakeDependentOption)
cmake_dependent_option(GRAFT_HOST_DRIVERS
    "Build graft-cc and graft-c++ to run on this machine, and not on the target" ON
    CMAKE_CROSSCOMPILING OFF)

# By name where PATH finds it, so that an installed tree also works on another machine.
cmake_path(GET CMAKE_OBJC_COMPILER FILENAME GRAFT_DEFAULT_CLANG)
find_program(clang_on_path "${GRAFT_DEFAULT_CLANG}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
if(NOT clang_on_path STREQUAL CMAKE_OBJC_COMPILER)
    set(GRAFT_DEFAULT_CLANG "${CMAKE_OBJC_COMPILER}")
endif()

# Sets `result` to an array of C strings that ends with a null pointer.
function(graft_c_words result)
    list(TRANSFORM ARGN REPLACE "[\\\"]" "\\\\\\0")
    list(TRANSFORM ARGN REPLACE "^.+$" "\"\\0\", ")
    string(JOIN "" words ${ARGN})
    set(${result} "(const char *const[]){${words}0}" PARENT_SCOPE)
endfunction()

graft_path_to_prefix(prefix_from_bin "${CMAKE_INSTALL_BINDIR}")
graft_c_words(compile_flags ${GRAFT_TARGET_FLAGS} ${GRAFT_USER_C_FLAGS} ${GRAFT_USER_OBJC_FLAGS}
    ${runtime_darwin_flags} ${runtime_driver_flags})
graft_c_words(link_flags ${GRAFT_USER_LINK_FLAGS})
# A clang that GRAFT_CLANG names may have a system root of its own, as conda's has, where the
# libraries that Graft was built with are missing.
if(NOT CMAKE_CROSSCOMPILING)
    set(system_root --sysroot=/ --gcc-toolchain=/usr)
endif()
graft_c_words(other_clang_flags ${system_root})
foreach(kind shared static system)
    graft_c_words(${kind}_libraries ${runtime_${kind}_libraries})
endforeach()
configure_file(config.c.in config.c @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/config.c")
set(flags -std=gnu11 -D_GNU_SOURCE "-I${CMAKE_CURRENT_SOURCE_DIR}" ${GRAFT_WARNINGS})
set(graft-cc_flags)
set(graft-c++_flags -DDRIVER_IS_CXX)

add_library(graft-driver STATIC ${sources})
target_compile_options(graft-driver PRIVATE ${flags})
set_target_properties(graft-driver PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${GRAFT_LINK_DIR}>")
install(TARGETS graft-driver DESTINATION "${GRAFT_LINK_DIR}")
graft_install_template(driver.h "${CMAKE_INSTALL_DATADIR}/graft/tools/driver/driver.h")

# CMake knows one set of compilers, so the host's drivers are built by hand: by the same clang,
# without the target's flags.
if(GRAFT_HOST_DRIVERS)
    file(GLOB headers *.h)
    add_custom_command(OUTPUT host.o
        COMMAND "${CMAKE_OBJC_COMPILER}" -O2 -r ${flags} ${sources} -o host.o
        DEPENDS ${sources} ${headers}
        VERBATIM)
    set(drivers)
    foreach(name graft-cc graft-c++)
        set(driver "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}")
        add_custom_command(OUTPUT "${driver}"
            COMMAND "${CMAKE_OBJC_COMPILER}" -O2 -s ${flags} ${${name}_flags}
                "${CMAKE_CURRENT_SOURCE_DIR}/main.c" host.o -o "${driver}"
            DEPENDS main.c "${CMAKE_CURRENT_BINARY_DIR}/host.o"
            VERBATIM)
        list(APPEND drivers "${driver}")
    endforeach()
    add_custom_target(graft-drivers ALL DEPENDS ${drivers})
    install(PROGRAMS ${drivers} TYPE BIN)
    return()
endif()

add_custom_target(graft-drivers)
foreach(name graft-cc graft-c++)
    add_executable(${name} main.c)
    target_compile_options(${name} PRIVATE ${flags} ${${name}_flags})
    target_link_libraries(${name} PRIVATE graft-driver)
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}>")
    add_dependencies(graft-drivers ${name})
    install(TARGETS ${name})
endforeach()
