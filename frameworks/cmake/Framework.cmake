# What every framework's folder means: include/ is staged, and src/ becomes its library.

set(GRAFT_UPSTREAM "${PROJECT_BINARY_DIR}/upstream")

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${GRAFT_STAGE}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${GRAFT_STAGE}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${GRAFT_STAGE}/libexec")

# Every image finds the others by a relative path, so that the prefix can be moved.
file(RELATIVE_PATH library_dir "${GRAFT_PREFIX}" "${Graft_DIR}/../..")
set(GRAFT_RPATH "$ORIGIN/../lib" "$ORIGIN/../../../${library_dir}")

# The runtime, as the frameworks link it. Graft::Graft itself would add a path of this machine.
add_library(runtime INTERFACE)
target_compile_options(runtime INTERFACE -O2 $<TARGET_PROPERTY:Graft::Graft,INTERFACE_COMPILE_OPTIONS>)
# AddressSanitizer follows frame pointers to say who freed an object.
target_compile_options(runtime INTERFACE -fno-omit-frame-pointer -momit-leaf-frame-pointer)
target_compile_definitions(runtime INTERFACE _GNU_SOURCE)
target_include_directories(runtime SYSTEM INTERFACE
    "${GRAFT_PREFIX}/include/graft/gnustep" "${GRAFT_PREFIX}/include/graft")
if(GRAFT_SANITIZE)
    target_compile_options(runtime INTERFACE -fsanitize=${GRAFT_SANITIZE})
    target_link_options(runtime INTERFACE -fsanitize=${GRAFT_SANITIZE})
endif()
set(GRAFT_LINK_DIR "${GRAFT_PREFIX}/${library_dir}/graft")

# Makes `target` one of our own: compiled with warnings, against the staged headers.
function(graft_own_sources target)
    target_include_directories(${target} SYSTEM PRIVATE "${GRAFT_STAGE}/include")
    target_link_libraries(${target} PRIVATE runtime)
    target_compile_options(${target} PRIVATE -g -Wall -Wextra -Wno-unused-parameter
        $<$<BOOL:${GRAFT_WERROR}>:-Werror>)
endfunction()

# Makes `target` one of upstream's, whose warnings are not ours to mend. It does not see the stage,
# where System's headers dress libc as Darwin's.
function(graft_upstream_sources target)
    target_link_libraries(${target} PRIVATE runtime)
    target_compile_options(${target} PRIVATE -gline-tables-only -Wno-everything
        -Werror=implicit-function-declaration)
endfunction()

# graft_link_image(TARGET [CORE]) links a library or a tool with the runtime; CORE omits NSObject.
function(graft_link_image target)
    set(folder "${GRAFT_LINK_DIR}")
    if(ARGN STREQUAL "CORE")
        string(APPEND folder /core)
    endif()
    set_target_properties(${target} PROPERTIES
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${GRAFT_RPATH}" LINKER_LANGUAGE C)
    target_link_libraries(${target} PRIVATE runtime m)
    target_link_options(${target} PRIVATE "-L${folder}" LINKER:--no-as-needed -lobjc
        "LINKER:-rpath-link,${GRAFT_LINK_DIR}/..:${GRAFT_STAGE}/lib"
        LINKER:--as-needed,--hash-style=gnu,-O1)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${GRAFT_LINK_DIR}/graft-stub.o")
endfunction()

# graft_add_tool(NAME FRAMEWORK SOURCE...) builds libexec/NAME from sources of ours.
function(graft_add_tool name framework)
    add_executable(${name} ${ARGN})
    graft_own_sources(${name})
    graft_link_image(${name})
    target_link_libraries(${name} PRIVATE ${framework})
endfunction()

# graft_add_framework(NAME [CORE]) makes the library target NAME from the folder of that name. Its
# sources are compiled as the object library NAME-own. A folder's CMakeLists.txt may add to both.
function(graft_add_framework name)
    set(folder "${PROJECT_SOURCE_DIR}/${name}")
    graft_read_manifest(manifest "${folder}/manifest")
    graft_stage_file("${folder}/manifest" manifests/${name})
    graft_stage_files("${folder}/include" include *)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/src/*.[cmS]")
    set(other_processor x86_64 aarch64)
    list(REMOVE_ITEM other_processor ${CMAKE_SYSTEM_PROCESSOR})
    list(FILTER sources EXCLUDE REGEX "_${other_processor}\\.[cmS]$")
    foreach(source IN LISTS sources)
        if(source MATCHES "\\.S$")
            set_source_files_properties("${source}" PROPERTIES
                LANGUAGE C COMPILE_OPTIONS "-xassembler-with-cpp;-Qunused-arguments")
        endif()
    endforeach()

    # What this framework, and whatever uses it, is compiled with.
    add_library(${name}-flags INTERFACE)
    string(REPLACE "\${prefix}" "${GRAFT_PREFIX}" flags
        "${manifest_header_flags};${manifest_compile_flags}")
    target_compile_options(${name}-flags INTERFACE ${flags} -Qunused-arguments)

    add_library(${name}-own OBJECT ${sources})
    graft_own_sources(${name}-own)
    target_include_directories(${name}-own PRIVATE "${folder}/src")
    target_compile_options(${name}-own PRIVATE -fno-semantic-interposition ${manifest_source_flags})
    target_link_libraries(${name}-own PRIVATE ${name}-flags ${manifest_needs})

    list(GET manifest_libraries 0 library)
    add_library(${name} SHARED $<TARGET_OBJECTS:${name}-own>)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME ${library} SOVERSION 1)
    graft_link_image(${name} ${ARGN})
    target_link_libraries(${name} PUBLIC ${name}-flags ${manifest_needs})
    # The runtime points into these libraries for as long as the process lives.
    target_link_options(${name} PRIVATE LINKER:-z,nodelete,-Bsymbolic-functions
        $<$<NOT:$<BOOL:${GRAFT_SANITIZE}>>:LINKER:-z,defs>)

    if(manifest_pkg_config)
        pkg_check_modules(${name}_modules REQUIRED QUIET ${manifest_pkg_config})
        target_include_directories(${name}-own SYSTEM PRIVATE ${${name}_modules_INCLUDE_DIRS})
        target_link_libraries(${name} PRIVATE ${${name}_modules_LINK_LIBRARIES})
    endif()

    # Every program links an implicit framework, also with -static.
    if(manifest_implicit)
        add_library(${name}-static STATIC $<TARGET_OBJECTS:${name}-own>)
        set_target_properties(${name}-static PROPERTIES OUTPUT_NAME ${library} LINKER_LANGUAGE C)
    endif()
endfunction()
