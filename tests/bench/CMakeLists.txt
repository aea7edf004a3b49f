add_test(NAME bench/verdicts COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/verdicts.py")
add_test(NAME bench/relink COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/relink.py")
