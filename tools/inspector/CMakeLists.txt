# The inspector, a part of the command graft. It shares the runtime's layouts and its parsers of
# encodings, but does not link the runtime.

# One inspector reads the files of every build, so a cross or sanitized build needs none.
include(CMakeDependentOption)
cmake_dependent_option(GRAFT_INSPECTOR "Build the inspector, which needs libelf and Jansson" ON
    "NOT CMAKE_CROSSCOMPILING;NOT GRAFT_SANITIZE" OFF)
if(NOT GRAFT_INSPECTOR)
    return()
endif()

find_library(GRAFT_ELF_LIBRARY elf)
find_library(GRAFT_JANSSON_LIBRARY jansson)
if(NOT GRAFT_ELF_LIBRARY OR NOT GRAFT_JANSSON_LIBRARY)
    message(WARNING "graft dump, headers, check and graph are left out. They need libelf and Jansson "
        "(on Debian, libelf-dev and libjansson-dev): install them and run cmake again.")
    return()
endif()

set(runtime "${PROJECT_SOURCE_DIR}/runtime/src")
file(GLOB sources CONFIGURE_DEPENDS */*.c "${runtime}/encoding/*.c")
list(FILTER sources EXCLUDE REGEX "/fuzz/[^/]*$")

# All but the command line, for the tests and the fuzz targets to use too.
add_library(graft-inspector-core STATIC
    ${sources} "${runtime}/base/log.c" "${runtime}/base/memory.c" "${runtime}/base/options.c")
target_include_directories(graft-inspector-core PUBLIC . "${runtime}" "${PROJECT_SOURCE_DIR}/runtime/include")
target_compile_definitions(graft-inspector-core PUBLIC _GNU_SOURCE)
target_compile_options(graft-inspector-core PUBLIC -std=gnu11 ${GRAFT_WARNINGS})
target_link_libraries(graft-inspector-core PUBLIC ${GRAFT_ELF_LIBRARY} ${GRAFT_JANSSON_LIBRARY})

add_library(graft-inspector STATIC command_line.c narrow.c)
target_link_libraries(graft-inspector PUBLIC graft-inspector-core)
