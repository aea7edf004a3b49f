add_test(NAME foundation/builds COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/builds ${PROJECT_BINARY_DIR})
set_tests_properties(foundation/builds PROPERTIES LABELS foundation)
graft_tests_need_frameworks()
