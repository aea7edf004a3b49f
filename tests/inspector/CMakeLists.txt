# Each test_NAME.py runs graft as a user does, on files that it builds.

if(NOT GRAFT_INSPECTOR)
    return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${script}")
    add_test(NAME inspector/${name} COMMAND python3 -B "${script}")
    set_tests_properties(inspector/${name} PROPERTIES
        LABELS inspector TIMEOUT 300 ENVIRONMENT "GRAFT_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

if(TARGET graft-inspector)
    add_executable(inspector-truncation truncation.c)
    set_target_properties(inspector-truncation PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(inspector-truncation PRIVATE ../support)
    target_link_libraries(inspector-truncation PRIVATE graft-inspector-core)
    set(corpus "${PROJECT_SOURCE_DIR}/tools/inspector/fuzz/corpus")
    add_test(NAME inspector/truncation COMMAND inspector-truncation
        ${corpus}/elf/program ${corpus}/elf/types-aarch64
        ${corpus}/macho/binds ${corpus}/macho/chains-relative ${corpus}/macho/fat)
    set_tests_properties(inspector/truncation PROPERTIES LABELS inspector)
endif()
