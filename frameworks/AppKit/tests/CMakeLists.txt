add_test(NAME appkit/window COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/window" "${PROJECT_BINARY_DIR}")
set_tests_properties(appkit/window PROPERTIES LABELS appkit FIXTURES_REQUIRED appkit TIMEOUT 300)
