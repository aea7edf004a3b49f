# Runs when Graft is installed over an earlier one. Frameworks that were built from other sources
# are withdrawn from the drivers and the build systems, until graft-install-foundation has run again.
# Their libraries stay, for the programs that are linked with them.

set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(built "${prefix}/lib/graft-foundation")
set(is_stale FALSE)
foreach(folder frameworks tools/project)
    set(installed "${prefix}/${data_dir}/${folder}")
    if(EXISTS "${installed}" AND NOT IS_SYMLINK "${installed}")
        execute_process(COMMAND diff -rq -x tests -x fuzz "${sources}/${folder}" "${installed}"
            RESULT_VARIABLE differs OUTPUT_QUIET)
        if(differs)
            set(is_stale TRUE)
            # A file that has since been deleted would still be compiled.
            file(REMOVE_RECURSE "${installed}")
        endif()
    endif()
endforeach()

if(is_stale AND EXISTS "${built}")
    file(GLOB names RELATIVE "${built}/manifests" "${built}/manifests/*")
    foreach(name IN LISTS names)
        string(TOLOWER "${name}" name)
        file(REMOVE "${prefix}/${library_dir}/pkgconfig/graft-${name}.pc")
    endforeach()
    file(REMOVE_RECURSE "${built}/manifests" "${built}/libexec/graft-project")
    message(NOTICE "The frameworks are out of date; run: graft-install-foundation ${CMAKE_INSTALL_PREFIX}")
endif()
