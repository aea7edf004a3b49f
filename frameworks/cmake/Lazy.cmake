# graft_load_on_first_use(NAME OBJECT-LIBRARY...) makes a framework load each library of its
# manifest's pkg-config line when it first calls it. Together they take longer to load than a short
# program takes to run. Each function that the objects use becomes a stub: see lazy/stubs.h.
function(graft_load_on_first_use name)
    set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/lazy")
    set(stubs "${CMAKE_CURRENT_BINARY_DIR}/lazy_stubs.S")
    get_target_property(libraries ${name} LINK_LIBRARIES)
    list(FILTER libraries INCLUDE REGEX "^/.*\\.so$")
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_custom_command(OUTPUT "${stubs}"
        COMMAND "${folder}/write-stubs" "${stubs}" ${libraries} -- ${objects}
        DEPENDS "${folder}/write-stubs" ${ARGN} ${objects} ${libraries}
        COMMENT "Writing the stubs of ${name}" COMMAND_EXPAND_LISTS VERBATIM)
    set_source_files_properties("${stubs}" PROPERTIES
        LANGUAGE C COMPILE_OPTIONS "-xassembler-with-cpp;-Qunused-arguments;-I${folder}")
    target_sources(${name} PRIVATE "${stubs}" "${folder}/bind.c")

    # Nothing loads this one. It tells ldd and the tools that make packages what may be loaded.
    add_library(${name}-needs MODULE "${folder}/bind.c")
    get_target_property(library ${name} OUTPUT_NAME)
    set_target_properties(${name}-needs PROPERTIES OUTPUT_NAME ${library}-needs)
    target_link_libraries(${name}-needs PRIVATE -Wl,--no-as-needed ${libraries})
endfunction()
