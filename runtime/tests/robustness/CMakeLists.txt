graft_add_program_tests(${CMAKE_CURRENT_SOURCE_DIR})

if(NOT GRAFT_TSAN_LIBRARIES)
    set_tests_properties(robustness/under_tsan PROPERTIES DISABLED ON)
endif()
