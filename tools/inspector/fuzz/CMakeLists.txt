if(NOT TARGET graft-inspector-core)
    return()
endif()

get_target_property(sources graft-inspector-core SOURCES)
get_target_property(folders graft-inspector-core INCLUDE_DIRECTORIES)
graft_add_fuzz_targets(fuzzed-inspector inspect.c ${sources})
target_include_directories(fuzzed-inspector PUBLIC ${folders})
target_link_libraries(fuzzed-inspector PUBLIC ${GRAFT_ELF_LIBRARY} ${GRAFT_JANSSON_LIBRARY})
