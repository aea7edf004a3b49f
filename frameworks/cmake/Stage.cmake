# The stage is the tree that becomes PREFIX/lib/graft-foundation. Libraries and tools are linked
# straight into it. Other files are declared here and copied only when they differ, so that nothing
# is compiled again without need, and those that are no longer declared are removed.

set(GRAFT_STAGE "${PROJECT_BINARY_DIR}/stage")
file(MAKE_DIRECTORY "${GRAFT_STAGE}/lib")

# Declares that `path` in the stage is a copy of `source`. The last declaration of a path counts.
function(graft_stage_file source path)
    set_property(GLOBAL APPEND PROPERTY GRAFT_STAGED "${path}")
    set_property(GLOBAL PROPERTY "GRAFT_SOURCE_OF_${path}" "${source}")
endfunction()

# graft_stage_files(FOLDER PATH PATTERN...) does so for the matching files at any depth in a folder.
function(graft_stage_files folder path)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" ${patterns})
    foreach(file IN LISTS files)
        graft_stage_file("${folder}/${file}" "${path}/${file}")
    endforeach()
endfunction()

function(graft_stage_text path text)
    set(file "${PROJECT_BINARY_DIR}/texts/${path}")
    file(WRITE "${file}" "${text}")
    graft_stage_file("${file}" "${path}")
endfunction()

# Declares a file that a rule of the build writes.
function(graft_stage_output path)
    graft_stage_file("" "${path}")
endfunction()

# include/X/additions/NAME.h joins the end of include/X/NAME.h.
function(_graft_append_additions paths)
    list(FILTER paths INCLUDE REGEX "^include/.*/additions/[^/]*$")
    foreach(addition IN LISTS paths)
        string(REPLACE /additions/ / header "${addition}")
        get_property(source GLOBAL PROPERTY "GRAFT_SOURCE_OF_${header}")
        if(NOT source)
            message(FATAL_ERROR "${addition} has no header to join")
        endif()
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
        file(READ "${source}" text)
        string(REGEX REPLACE "^include/" "" addition "${addition}")
        graft_stage_text("${header}" "${text}\n#import <${addition}>\n")
    endforeach()
endfunction()

function(graft_finish_stage)
    get_property(paths GLOBAL PROPERTY GRAFT_STAGED)
    list(REMOVE_DUPLICATES paths)
    _graft_append_additions("${paths}")
    foreach(path IN LISTS paths)
        get_property(source GLOBAL PROPERTY "GRAFT_SOURCE_OF_${path}")
        if(source)
            cmake_path(GET path PARENT_PATH folder)
            file(MAKE_DIRECTORY "${GRAFT_STAGE}/${folder}")
            file(COPY_FILE "${source}" "${GRAFT_STAGE}/${path}" ONLY_IF_DIFFERENT)
            cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
            if(NOT generated OR source MATCHES "/upstream/")
                set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
            endif()
        endif()
    endforeach()

    file(GLOB_RECURSE leftovers RELATIVE "${GRAFT_STAGE}"
        "${GRAFT_STAGE}/include/*" "${GRAFT_STAGE}/manifests/*" "${GRAFT_STAGE}/licences/*")
    list(REMOVE_ITEM leftovers ${paths})
    foreach(path IN LISTS leftovers)
        file(REMOVE "${GRAFT_STAGE}/${path}")
    endforeach()
endfunction()
