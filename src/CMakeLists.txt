# The libraries, and the stub that is linked into every image.

# Sets `result` to the sources in the given folders that are for this processor.
function(graft_find_sources result)
    list(TRANSFORM ARGN APPEND "/*.[cmS]" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    set(other_processor x86_64 aarch64)
    list(REMOVE_ITEM other_processor ${CMAKE_SYSTEM_PROCESSOR})
    list(FILTER sources EXCLUDE REGEX "_${other_processor}\\.[cmS]$")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The layers of libgraft. Each may use only those before it, which tests/layering checks.
set(GRAFT_LAYERS
    base abi encoding selector cache image class dispatch sidetable object
    sync blocks exception loader inspect gnustep)
set(GRAFT_LAYERS ${GRAFT_LAYERS} PARENT_SCOPE)

graft_find_sources(runtime_sources ${GRAFT_LAYERS})
graft_find_sources(root_sources root)

function(graft_add_objects target sanitizers)
    add_library(${target} OBJECT ${ARGN})
    target_include_directories(${target} PRIVATE ../include .)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE $<$<CONFIG:Debug>:GRAFT_DEBUG>)
    target_compile_options(${target} PRIVATE
        ${GRAFT_WARNINGS} ${GRAFT_USER_C_FLAGS} ${GRAFT_RUNTIME_FLAGS}
        "$<$<COMPILE_LANGUAGE:OBJC>:${GRAFT_USER_OBJC_FLAGS};-fno-objc-arc>"
        $<$<COMPILE_LANGUAGE:ASM>:-Qunused-arguments>)
    if(sanitizers)
        target_compile_options(${target} PRIVATE
            -fsanitize=${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    endif()
    if(sanitizers MATCHES "thread")
        target_compile_definitions(${target} PRIVATE GRAFT_TSAN)
    endif()
endfunction()

# The shared and the static form of lib`name`, from the same objects.
function(graft_add_library name suffix folder sanitizers)
    set(target ${name}${suffix})
    add_library(${target} SHARED $<TARGET_OBJECTS:${target}-objects>)
    add_library(${target}-static STATIC $<TARGET_OBJECTS:${target}-objects>)
    set_target_properties(${target} ${target}-static PROPERTIES
        OUTPUT_NAME ${name}
        LINKER_LANGUAGE C
        LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${folder}>"
        ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${folder}>")
    set_target_properties(${target} PROPERTIES
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}
        BUILD_WITH_INSTALL_RPATH ON)
    target_link_options(${target} PRIVATE
        # Selectors and methods point into these libraries for as long as the process lives.
        LINKER:-z,nodelete
        # Less for the dynamic loader to map, look up and leave writable at each start.
        LINKER:-z,now,-z,relro,-z,noseparate-code,--hash-style=gnu,--as-needed,-O1
        # A sanitizer's own runtime comes with the program.
        $<$<NOT:$<BOOL:${sanitizers}>>:LINKER:-z,defs>)
    install(TARGETS ${target} ${target}-static DESTINATION "${folder}")
endfunction()

# One whole set: the libraries go to `library_dir`, and what -lobjc stands for to `link_dir`.
function(graft_add_runtime suffix library_dir link_dir sanitizers)
    if(runtime_sources)
    graft_add_objects(graft${suffix}-objects "${sanitizers}" ${runtime_sources})
    graft_add_library(graft "${suffix}" "${library_dir}" "${sanitizers}")
    # Calls inside the library are direct. Data stays interposable, since a program without PIE
    # holds copies of it, and so do the functions whose addresses programs compare with ours.
    target_link_options(graft${suffix} PRIVATE
        LINKER:-Bsymbolic-functions
        LINKER:--export-dynamic-symbol=_objc_msgForward
        LINKER:--export-dynamic-symbol=_objc_msgForward_stret)
    endif()

    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/stub/stub.S)
    graft_add_objects(graft-stub${suffix}-objects "${sanitizers}" stub/stub.S)
    set(stub "${PROJECT_BINARY_DIR}/${link_dir}/graft-stub.o")
    add_custom_command(OUTPUT "${stub}"
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:graft-stub${suffix}-objects> "${stub}"
        DEPENDS graft-stub${suffix}-objects $<TARGET_OBJECTS:graft-stub${suffix}-objects>
        VERBATIM)
    add_custom_target(graft-stub${suffix} ALL DEPENDS "${stub}")
    install(FILES "${stub}" DESTINATION "${link_dir}")
    endif()

    if(root_sources)
    graft_add_objects(graft-nsobject${suffix}-objects "${sanitizers}" ${root_sources})
    graft_add_library(graft-nsobject "${suffix}" "${library_dir}" "${sanitizers}")
    target_sources(graft-nsobject${suffix} PRIVATE $<TARGET_OBJECTS:graft-stub${suffix}-objects>)
    target_link_libraries(graft-nsobject${suffix} PRIVATE graft${suffix})
    target_link_directories(graft-nsobject${suffix} PRIVATE "${PROJECT_BINARY_DIR}/${link_dir}")
    set_target_properties(graft-nsobject${suffix} PROPERTIES INSTALL_RPATH "$ORIGIN")
    endif()

    file(RELATIVE_PATH libraries "/${link_dir}" "/${library_dir}/lib")
    foreach(script libobjc.so libobjc.a graft-keep.ld)
        graft_install_template(link/${script}.in "${link_dir}/${script}")
    endforeach()
endfunction()

graft_add_runtime("" "${CMAKE_INSTALL_LIBDIR}" "${GRAFT_LINK_DIR}" "${GRAFT_SANITIZE}")

# ThreadSanitizer must see the runtime's atomic operations, or it reports races that they prevent.
if(GRAFT_TSAN_LIBRARIES)
    graft_add_runtime(-tsan "${GRAFT_LINK_DIR}/tsan" "${GRAFT_LINK_DIR}/tsan" thread)
endif()
