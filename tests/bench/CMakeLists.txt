add_test(NAME bench/verdicts COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/verdicts.py")
