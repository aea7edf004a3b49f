# Each test_NAME.py drives a real debugger, sanitizer or editor, all from one installed Graft.

if(NOT GRAFT_BUILDS_FRAMEWORKS)
    return()
endif()

add_test(NAME debugging/install
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/harness.py" "${CMAKE_COMMAND}")
set_tests_properties(debugging/install PROPERTIES
    FIXTURES_REQUIRED frameworks FIXTURES_SETUP installation)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${script}")
    add_test(NAME debugging/${name} COMMAND python3 -B "${script}")
    set_tests_properties(debugging/${name} PROPERTIES FIXTURES_REQUIRED installation)
endforeach()

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES
    LABELS debugging TIMEOUT 600 ENVIRONMENT "GRAFT_BUILD=${PROJECT_BINARY_DIR}")
