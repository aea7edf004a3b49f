# Reads a manifest: the one place that names a component's flags, libraries and needs.
# docs/architecture.md describes the keys.

# For each line "key: words", appends the words to the list PREFIX_key, with _ for each - in the key.
# ${prefix} in a word stays as it is.
function(graft_read_manifest prefix file)
    if(NOT CMAKE_SCRIPT_MODE_FILE)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    endif()
    file(STRINGS "${file}" lines REGEX "^[a-z0-9+-]+:")
    set(keys)
    foreach(line IN LISTS lines)
        string(REGEX MATCH "^([^:]+):(.*)" line "${line}")
        set(text "${CMAKE_MATCH_2}")
        string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" key)
        string(REGEX MATCHALL "[^ ]+" words "${text}")
        if(NOT key IN_LIST keys)
            list(APPEND keys ${key})
            set(value_${key})
        endif()
        list(APPEND value_${key} ${words})
    endforeach()
    foreach(key IN LISTS keys)
        set(${prefix}_${key} "${value_${key}}" PARENT_SCOPE)
    endforeach()
endfunction()
