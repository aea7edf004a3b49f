# The readers are written on Foundation, so the driver builds them, once the frameworks are there.

file(GLOB sources CONFIGURE_DEPENDS project.m ../support/*.m ../model/*.m ../read/*.m ../plan/imports.m)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ../*.h)
set(program "${PROJECT_BINARY_DIR}/fuzz/project")

add_custom_target(fuzz-project-frameworks
    COMMAND "${PROJECT_SOURCE_DIR}/scripts/install-foundation" "${PROJECT_BINARY_DIR}"
    USES_TERMINAL)
add_custom_command(OUTPUT "${program}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/fuzz"
    COMMAND "${PROJECT_BINARY_DIR}/bin/graft-cc" -g -fobjc-arc -fobjc-arc-exceptions -D_GNU_SOURCE
        ${GRAFT_FUZZ_FLAGS} "-I${CMAKE_CURRENT_SOURCE_DIR}/.." ${sources} -framework Foundation
        -o "${program}"
    DEPENDS ${sources} ${headers}
    VERBATIM)
add_custom_target(fuzz-project DEPENDS "${program}")
add_dependencies(fuzz-project fuzz-project-frameworks)
