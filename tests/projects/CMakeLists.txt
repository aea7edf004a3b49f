# Each test_NAME.py writes small projects, and runs graft on them as a user does.

if(NOT GRAFT_BUILDS_FRAMEWORKS)
    return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${script}")
    add_test(NAME projects/${name} COMMAND python3 -B "${script}")
    set_tests_properties(projects/${name} PROPERTIES
        LABELS projects TIMEOUT 600 ENVIRONMENT "GRAFT_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
graft_tests_need_frameworks()
