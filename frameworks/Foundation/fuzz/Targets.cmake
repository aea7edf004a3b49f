# The fuzz targets, within the frameworks' build. They link a copy of Foundation in which only the
# parsers are compiled again, with the sanitizers.

set(parsers "/(json_read|binary|read_[a-z]+|scanner|NS(Keyed)?Unarchiver|NSData.Serialization)\\.m")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
get_target_property(sources Foundation-own SOURCES)
list(FILTER sources INCLUDE REGEX "${parsers}")
get_target_property(libraries Foundation LINK_LIBRARIES)
list(FILTER libraries INCLUDE REGEX "^/")

add_library(fuzzed SHARED EXCLUDE_FROM_ALL ${sources} $<TARGET_OBJECTS:base> $<TARGET_OBJECTS:yyjson>
    "$<FILTER:$<TARGET_OBJECTS:Foundation-own>,EXCLUDE,${parsers}>")
foreach(property INCLUDE_DIRECTORIES COMPILE_OPTIONS COMPILE_DEFINITIONS)
    set_property(TARGET fuzzed PROPERTY ${property} "$<TARGET_PROPERTY:Foundation-own,${property}>")
endforeach()
target_include_directories(fuzzed SYSTEM PRIVATE "${GRAFT_STAGE}/include" "${yyjson}/src")
target_compile_options(fuzzed PRIVATE ${sanitizers})
target_link_libraries(fuzzed PUBLIC Foundation-flags Dispatch PRIVATE ${libraries})
graft_link_image(fuzzed)
set(fuzzers fuzzed)

add_custom_target(fuzzers)
file(GLOB mains "${CMAKE_CURRENT_LIST_DIR}/*.m")
foreach(main IN LISTS mains)
    cmake_path(GET main STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL "${main}")
    graft_own_sources(${name})
    graft_link_image(${name})
    target_compile_options(${name} PRIVATE -fobjc-arc -fsanitize=address)
    target_link_options(${name} PRIVATE ${sanitizers})
    target_link_libraries(${name} PRIVATE fuzzed)
    add_dependencies(fuzzers ${name})
    list(APPEND fuzzers ${name})
endforeach()

# They stay out of the stage, and so out of an installation.
set_target_properties(${fuzzers} PROPERTIES EXPORT_COMPILE_COMMANDS OFF
    RUNTIME_OUTPUT_DIRECTORY "${GRAFT_PREFIX}/fuzz" LIBRARY_OUTPUT_DIRECTORY "${GRAFT_PREFIX}/fuzz"
    INSTALL_RPATH "$ORIGIN;${GRAFT_STAGE}/lib;${GRAFT_LINK_DIR}/..")
