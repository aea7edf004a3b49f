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
    base abi encoding selector cache image class stack dispatch sidetable object
    sync blocks exception loader inspect gnustep)
set(GRAFT_LAYERS ${GRAFT_LAYERS} PARENT_SCOPE)

graft_find_sources(runtime_sources ${GRAFT_LAYERS})
graft_find_sources(root_sources root)

# A project that builds Graft as a part of itself may have GCC for C and assembly. CMake knows one
# compiler for each language, so such a source counts as Objective-C, and clang is told the truth.
function(graft_compile_with_clang source)
    if(source MATCHES "\\.c$" AND NOT CMAKE_C_COMPILER_ID STREQUAL "Clang")
        set_source_files_properties("${source}" PROPERTIES LANGUAGE OBJC COMPILE_OPTIONS -xc)
    elseif(source MATCHES "\\.S$")
        set_source_files_properties("${source}" PROPERTIES
            LANGUAGE OBJC COMPILE_OPTIONS -xassembler-with-cpp)
    endif()
endfunction()

function(graft_add_objects target sanitizers)
    add_library(${target} OBJECT ${ARGN})
    foreach(source IN LISTS ARGN)
        graft_compile_with_clang("${source}")
    endforeach()
    target_include_directories(${target} PRIVATE ../include .)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE $<$<CONFIG:Debug>:GRAFT_DEBUG>)
    target_compile_options(${target} PRIVATE
        ${GRAFT_WARNINGS} ${GRAFT_USER_C_FLAGS} ${GRAFT_USER_OBJC_FLAGS} ${GRAFT_RUNTIME_FLAGS})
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
    if(GRAFT_BORROWED_UNWINDER)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:graft-unwinder${suffix}-objects>)
    endif()
    target_link_options(${target} PRIVATE
        # Selectors and methods point into these libraries for as long as the process lives.
        LINKER:-z,nodelete
        # Less for the dynamic loader to map, look up and leave writable at each start.
        LINKER:-z,now,-z,relro,-z,noseparate-code,--hash-style=gnu,--as-needed,-O1)
    # A sanitizer's own runtime comes with the program.
    if(NOT sanitizers)
        target_link_options(${target} PRIVATE LINKER:-z,defs)
    endif()
    install(TARGETS ${target} ${target}-static DESTINATION "${folder}")
endfunction()

# An object file that goes into users' images as it is.
function(graft_add_link_object name suffix folder sanitizers source)
    set(objects ${name}${suffix}-objects)
    set(file "${PROJECT_BINARY_DIR}/${folder}/${name}.o")
    graft_add_objects(${objects} "" ${source})
    if(sanitizers MATCHES "thread")
        target_compile_definitions(${objects} PRIVATE GRAFT_TSAN)
    endif()
    # It must suit every linker and every clang, whatever this build's own flags are.
    target_compile_options(${objects} PRIVATE -g0 -fno-lto)
    add_custom_command(OUTPUT "${file}"
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:${objects}> "${file}"
        DEPENDS ${objects} $<TARGET_OBJECTS:${objects}>
        VERBATIM)
    add_custom_target(${name}${suffix} ALL DEPENDS "${file}")
    install(FILES "${file}" DESTINATION "${folder}")
endfunction()

# Writes the linker scripts that give -lobjc its meaning when `folder` is searched.
function(graft_add_link_scripts folder object_dir library_dir with_root_class)
    file(RELATIVE_PATH object "/${folder}" "/${object_dir}/graft")
    file(RELATIVE_PATH library "/${folder}" "/${library_dir}/libgraft")
    set(shared_inputs "${object}-stub.o")
    if(GRAFT_BORROWED_UNWINDER)
        string(APPEND shared_inputs " ${object}-unwinder.o")
    endif()
    set(static_inputs "${shared_inputs} ${object}-require-map.o ${library}.a")
    string(APPEND shared_inputs " ${library}.so.${PROJECT_VERSION_MAJOR}")
    # Named early, so that it wins over the second unwinder that libc++ may bring. That one crashes
    # in the pthread_exit that glibc begins with GCC's.
    if("gcc_s" IN_LIST CMAKE_C_IMPLICIT_LINK_LIBRARIES)
        set(unwinder " -lgcc_s")
    endif()
    if(with_root_class)
        string(APPEND shared_inputs " ${library}-nsobject.so.${PROJECT_VERSION_MAJOR}")
        string(APPEND static_inputs " ${object}-require-root.o ${library}-nsobject.a")
    endif()
    foreach(script libobjc.so libobjc.a graft-keep.ld)
        graft_install_template(link/${script}.in "${folder}/${script}")
    endforeach()
endfunction()

# One whole set: the libraries go to `library_dir`, and what -lobjc stands for to `link_dir`.
function(graft_add_runtime suffix library_dir link_dir sanitizers)
    graft_add_link_object(graft-stub "${suffix}" "${link_dir}" "${sanitizers}" stub/stub.S)
    graft_add_link_object(graft-require-map "${suffix}" "${link_dir}" "" link/require_map.c)
    graft_add_link_object(graft-require-root "${suffix}" "${link_dir}" "" link/require_root.c)
    if(GRAFT_BORROWED_UNWINDER)
        graft_add_link_object(graft-unwinder "${suffix}" "${link_dir}" "" link/borrowed_unwinder.c)
    endif()

    graft_add_objects(graft${suffix}-objects "${sanitizers}" ${runtime_sources})
    graft_add_library(graft "${suffix}" "${library_dir}" "${sanitizers}")
    target_sources(graft${suffix} PRIVATE $<TARGET_OBJECTS:graft-warnings-objects>)
    # Calls inside the library are direct. Data stays interposable, since a program without PIE
    # holds copies of it, and so do the functions whose addresses programs compare with ours.
    target_link_options(graft${suffix} PRIVATE
        LINKER:-Bsymbolic-functions
        LINKER:--export-dynamic-symbol=_objc_msgForward
        LINKER:--export-dynamic-symbol=_objc_msgForward_stret
        $<$<BOOL:${GRAFT_DYNAMIC_LIST_DATA}>:LINKER:--dynamic-list-data>)

    graft_add_objects(graft-nsobject${suffix}-objects "${sanitizers}" ${root_sources})
    graft_add_library(graft-nsobject "${suffix}" "${library_dir}" "${sanitizers}")
    target_sources(graft-nsobject${suffix} PRIVATE $<TARGET_OBJECTS:graft-stub${suffix}-objects>)
    target_link_libraries(graft-nsobject${suffix} PRIVATE graft${suffix})
    target_link_directories(graft-nsobject${suffix} PRIVATE "${PROJECT_BINARY_DIR}/${link_dir}")
    set_target_properties(graft-nsobject${suffix} PROPERTIES INSTALL_RPATH "$ORIGIN")

    graft_add_link_scripts("${link_dir}" "${link_dir}" "${library_dir}" TRUE)
    graft_add_link_scripts("${link_dir}/core" "${link_dir}" "${library_dir}" FALSE)
endfunction()

graft_add_objects(graft-warnings-objects "" link/warnings.S)

# For `graft-cc --explore`. It is C++ that needs no library, and a debugger may call it on NULL.
graft_add_link_object(graft-explore "" "${GRAFT_LINK_DIR}" "" inspect/views.cpp)
set_source_files_properties(inspect/views.cpp PROPERTIES LANGUAGE OBJC COMPILE_OPTIONS
    "-xc++;-std=c++17;-O0;-g;-fstandalone-debug;-fno-exceptions;-fno-delete-null-pointer-checks;-Wno-undefined-bool-conversion")

graft_add_runtime("" "${CMAKE_INSTALL_LIBDIR}" "${GRAFT_LINK_DIR}" "${GRAFT_SANITIZE}")

# ThreadSanitizer must see the runtime's atomic operations, or it reports races that they prevent.
if(GRAFT_TSAN_LIBRARIES)
    graft_add_runtime(-tsan "${GRAFT_LINK_DIR}/tsan" "${GRAFT_LINK_DIR}/tsan" thread)
endif()
