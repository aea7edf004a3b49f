add_test(NAME xctest/runner COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runner.py ${PROJECT_BINARY_DIR})
set_tests_properties(xctest/runner PROPERTIES LABELS xctest TIMEOUT 300)
graft_tests_need_frameworks()
