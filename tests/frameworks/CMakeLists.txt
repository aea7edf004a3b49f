# How the frameworks are built, packaged and upgraded. `released` builds the last release with its
# Foundation, so it runs with the matrix.

if(NOT GRAFT_BUILDS_FRAMEWORKS)
    return()
endif()

foreach(script installer packages released)
    set(only)
    set(label frameworks)
    if(script STREQUAL "released")
        set(only CONFIGURATIONS matrix)
        set(label matrix)
    endif()
    add_test(NAME frameworks/${script} ${only}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" "${PROJECT_BINARY_DIR}")
    set_tests_properties(frameworks/${script} PROPERTIES LABELS ${label} SKIP_RETURN_CODE 77 TIMEOUT 1200)
endforeach()
graft_tests_need_frameworks()
