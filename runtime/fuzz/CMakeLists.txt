# The libFuzzer targets. They are built only when asked for, as fuzz/run does.

if(NOT TARGET graft-inspector OR NOT CMAKE_C_COMPILER_ID STREQUAL "Clang")
    return()
endif()

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
set(runtime "${PROJECT_SOURCE_DIR}/src")

# The inspector and the runtime's parsers, compiled again with the sanitizers.
get_target_property(inspector graft-inspector-core SOURCES)
add_library(fuzzed STATIC EXCLUDE_FROM_ALL inspect.c ${inspector}
    "${runtime}/exception/table.c" "${runtime}/gnustep/type_layout.c")
get_target_property(folders graft-inspector-core INCLUDE_DIRECTORIES)
target_include_directories(fuzzed PUBLIC ${folders})
target_compile_definitions(fuzzed PUBLIC _GNU_SOURCE)
target_compile_options(fuzzed PUBLIC -O1 ${GRAFT_WARNINGS} ${sanitizers})
target_link_libraries(fuzzed PUBLIC ${GRAFT_ELF_LIBRARY} ${GRAFT_JANSSON_LIBRARY})
target_link_options(fuzzed PUBLIC ${sanitizers})

# A target is a source file with a corpus of the same name.
file(GLOB names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/corpus" corpus/*)
foreach(name IN LISTS names)
    add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.c)
    set_target_properties(fuzz-${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(fuzz-${name} PRIVATE fuzzed)
endforeach()
target_link_options(fuzz-type_layout PRIVATE LINKER:--wrap=log_fatal)
