# Writes the module map that makes `@import NAME;` work, and link the framework.
#
# A framework has a module for its name, and for each alias, that has a header NAME/NAME.h. A file
# called module.modulemap in its folder adds others.

# Appends a module to `map`, if one of the staged `headers` is its main one.
function(_graft_add_module name link)
    string(TOLOWER ${name} folder)
    if(NOT ${folder}/${folder}.h IN_LIST headers)
        set(folder ${name})
    endif()
    if(NOT ${folder}/${folder}.h IN_LIST headers)
        return()
    endif()
    list(FILTER headers INCLUDE REGEX "^${folder}/[^/]*\\.h$")
    list(SORT headers)
    list(REMOVE_ITEM headers ${folder}/${folder}.h)

    # The headers make one whole. Apart, each would own whichever headers of the C library it was the
    # first to include, and hide them from the others. So a submodule only stands for the whole.
    string(APPEND map "module ${name} [system] {\n${link}  header \"${folder}/${folder}.h\"\n")
    foreach(header IN LISTS headers)
        string(APPEND map "  header \"${header}\"\n")
        if(header MATCHES "/([A-Za-z0-9_]+)\\.h$")
            string(APPEND map "  explicit module ${CMAKE_MATCH_1} { export ${name} }\n")
        endif()
    endforeach()
    set(map "${map}  export *\n}\n\n" PARENT_SCOPE)
endfunction()

function(graft_stage_module_map)
    get_property(headers GLOBAL PROPERTY GRAFT_STAGED)
    list(REMOVE_DUPLICATES headers)
    list(TRANSFORM headers REPLACE "^include/" "")
    set(map "")
    foreach(framework IN LISTS GRAFT_FRAMEWORKS)
        set(folder "${PROJECT_SOURCE_DIR}/${framework}")
        graft_read_manifest(${framework} "${folder}/manifest")
        set(link "  link framework \"${framework}\"\n")
        if(${framework}_implicit)
            set(link "")
        endif()
        foreach(name IN LISTS ${framework}_aliases ITEMS ${framework})
            _graft_add_module(${name} "${link}")
        endforeach()
        if(EXISTS "${folder}/module.modulemap")
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/module.modulemap")
            file(READ "${folder}/module.modulemap" own)
            string(APPEND map "${own}\n")
        endif()
    endforeach()
    graft_stage_text(include/module.modulemap "${map}")
endfunction()
