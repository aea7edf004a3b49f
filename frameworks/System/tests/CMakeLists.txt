add_test(NAME system/headers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/headers.sh ${PROJECT_BINARY_DIR})
set_tests_properties(system/headers PROPERTIES LABELS system)
graft_tests_need_frameworks()
