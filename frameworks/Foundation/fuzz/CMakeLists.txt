# The targets need Foundation's objects, so the frameworks' build has them: see Targets.cmake.

file(GLOB names LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/corpus" corpus/*)

add_custom_target(fuzzed-foundation
    COMMAND "${PROJECT_SOURCE_DIR}/scripts/install-foundation" "${PROJECT_BINARY_DIR}"
    COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}/frameworks" --target fuzzers
    USES_TERMINAL)
foreach(name IN LISTS names)
    add_custom_target(fuzz-${name})
    add_dependencies(fuzz-${name} fuzzed-foundation)
endforeach()
