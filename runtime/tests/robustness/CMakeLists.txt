graft_add_program_tests(${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME robustness/locked_functions
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/locked_functions.py ${PROJECT_SOURCE_DIR}/runtime/src)

if(NOT GRAFT_TSAN_LIBRARIES)
    set_tests_properties(robustness/under_tsan PROPERTIES DISABLED ON)
endif()
