set(runtime "${PROJECT_SOURCE_DIR}/runtime")
file(GLOB parsers CONFIGURE_DEPENDS "${runtime}/src/encoding/*.c")
graft_add_fuzz_targets(fuzzed-runtime ${parsers}
    ../src/exception/table.c ../src/gnustep/type_layout.c
    ../src/base/log.c ../src/base/memory.c ../src/base/options.c)
target_include_directories(fuzzed-runtime PUBLIC ../src ../include)
target_link_options(fuzz-type_layout PRIVATE LINKER:--wrap=log_fatal)
