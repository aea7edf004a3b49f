graft_add_program_tests(${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME headers/alone
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/alone.sh ${GRAFT_CC} ${PROJECT_SOURCE_DIR}/runtime/include)
set_tests_properties(headers/alone PROPERTIES LABELS headers)
