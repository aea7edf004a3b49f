# Foundation is one library, of GNUstep Base's sources and ours.
#
#   src/**/NAME.m                         takes the place of Base's file of that name
#   left-out.txt, in any folder of src/   names more of Base's files that ours replace
#   include/Foundation/NAME.h             takes the place of Base's header, for all but Base itself
#   include/Foundation/additions/NAME.h   joins the end of Base's header, for all but Base itself

set(base "${GRAFT_UPSTREAM}/base")
set(configured "${CMAKE_CURRENT_BINARY_DIR}/configured")
set(resources share/Libraries/gnustep-base/Versions/1.31/Resources)

graft_stage_files("${base}/Headers" include Foundation/*.h GNUstepBase/*.h CoreFoundation/*.h)
graft_stage_files("${base}/Resources" ${resources} Languages/* GSTLS/*.crt */*.strings)
graft_stage_files("${base}/Tools" share/DTDs *.dtd)
graft_stage_text(${resources}/Info-gnustep.plist
    "{ NSExecutable = gnustep-base; NSPrincipalClass = NSObject; CFBundleVersion = 1.31.1; }\n")
graft_stage_file("${CMAKE_CURRENT_SOURCE_DIR}/GNUstep.conf" lib/GNUstep.conf)
graft_stage_file("${base}/COPYING.LIB" licences/gnustep-base)
graft_stage_file("${base}/COPYING" licences/gnustep-base-tools)
if(NOT EXISTS "${GRAFT_STAGE}/${resources}/NSTimeZones")
    file(ARCHIVE_EXTRACT INPUT "${base}/NSTimeZones/NSTimeZones.tar"
        DESTINATION "${GRAFT_STAGE}/${resources}")
endif()

# The programs that configure tries must be able to load a sanitized runtime.
if(GRAFT_SANITIZE)
    set(sanitizing LDFLAGS=-fsanitize=${GRAFT_SANITIZE} ASAN_OPTIONS=detect_leaks=0)
endif()
set(public_config "${GRAFT_STAGE}/include/GNUstepBase/GSConfig.h")
graft_stage_output(include/GNUstepBase/GSConfig.h)
add_custom_command(OUTPUT "${configured}/config.h" "${configured}/GNUstepBase/GSConfig.h" "${public_config}"
    COMMAND "${CMAKE_COMMAND}" -E env "CLANG=${CMAKE_C_COMPILER}" ${sanitizing}
        "${CMAKE_CURRENT_SOURCE_DIR}/configure-base" "${base}" "${configured}" "${GRAFT_PREFIX}" "${GRAFT_STAGE}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${configured}/GNUstepBase/GSConfig.h" "${public_config}"
    DEPENDS configure-base "${base}/configure" "${base}/Headers/GNUstepBase/GSConfig.h.in"
    COMMENT "Configuring GNUstep Base" VERBATIM)
add_custom_target(base-configuration DEPENDS "${configured}/config.h")
add_dependencies(base-configuration Dispatch)

graft_add_framework(Foundation)
add_dependencies(Foundation-own base-configuration)
# Ours may use Base's private headers too.
target_compile_options(Foundation-own PRIVATE "-idirafter${base}/Source" "-idirafter${configured}")

# What a source of GNUstep's is compiled with: Base's own headers, and not the staged ones.
# Those declare NSObject themselves, also for whatever asks for the runtime's header.
file(CONFIGURE OUTPUT "${configured}/objc/NSObject.h" CONTENT "#import <Foundation/NSObject.h>\n")
add_library(gnustep-flags INTERFACE)
add_dependencies(gnustep-flags base-configuration)
target_link_libraries(gnustep-flags INTERFACE Foundation-flags)
target_include_directories(gnustep-flags INTERFACE
    "${base}/Headers" "${configured}" "${GRAFT_UPSTREAM}/libdispatch")
target_compile_options(gnustep-flags INTERFACE -fno-strict-aliasing)
target_compile_definitions(gnustep-flags INTERFACE
    GNUSTEP GNUSTEP_BASE_LIBRARY=1 GNUSTEP_RUNTIME=1 __GNUSTEP_RUNTIME__ _NONFRAGILE_ABI=1
    _NATIVE_OBJC_EXCEPTIONS GSWARN GSDIAGNOSE OBJC_OLD_DISPATCH_PROTOTYPES=1
    "nil=((id)0)" "Nil=((Class)0)")

file(GLOB sources "${base}/Source/*.m" "${base}/Source/Additions/*.[cm]"
    "${base}/Source/GSSocksParser/*.m" "${base}/Source/unix/*.m")
file(GLOB_RECURSE replaced CONFIGURE_DEPENDS src/*.m)
list(TRANSFORM replaced REPLACE ".*/" "")
file(GLOB_RECURSE lists CONFIGURE_DEPENDS left-out.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
foreach(list IN LISTS lists)
    file(STRINGS "${list}" names REGEX "^[^#]")
    list(APPEND replaced ${names})
endforeach()
foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    if(name IN_LIST replaced)
        list(REMOVE_ITEM sources "${source}")
    endif()
endforeach()

add_library(base OBJECT ${sources})
graft_upstream_sources(base)
target_link_libraries(base PRIVATE gnustep-flags)
target_include_directories(base PRIVATE "${base}/Source" src ${Foundation_modules_INCLUDE_DIRS})
target_compile_definitions(base PRIVATE GNUSTEP_BASE_INTERNAL=1 GNUSTEP_TARGET_DIR="."
    GNUSTEP_TARGET_CPU="${CMAKE_SYSTEM_PROCESSOR}" GNUSTEP_TARGET_OS="linux-gnu"
    GNUSTEP_IS_FLATTENED="yes" LIBRARY_COMBO="ng-gnu-gnu")
set(additions ${sources})
list(FILTER additions INCLUDE REGEX "/Additions/[^/]*$")
set_source_files_properties(${additions} PROPERTIES COMPILE_DEFINITIONS NO_GNUSTEP=1)

target_sources(Foundation PRIVATE $<TARGET_OBJECTS:base>)
graft_load_on_first_use(Foundation Foundation-own base)
set_target_properties(Foundation PROPERTIES SOVERSION 1.31)
# Programs that were linked with Base 1.28 ask for it by that name.
file(CREATE_LINK libgnustep-base.so.1.31 "${GRAFT_STAGE}/lib/libgnustep-base.so.1.28" SYMBOLIC)

# The JSON parser. Its names stay inside the library, for a program may have a yyjson of its own.
set(yyjson "${GRAFT_UPSTREAM}/yyjson")
graft_stage_file("${yyjson}/LICENSE" licences/yyjson)
add_library(yyjson OBJECT "${yyjson}/src/yyjson.c")
graft_upstream_sources(yyjson)
target_include_directories(yyjson SYSTEM PUBLIC "${yyjson}/src")
target_compile_definitions(yyjson PUBLIC YYJSON_DISABLE_UTILS YYJSON_DISABLE_NON_STANDARD yyjson_api=)
target_compile_options(yyjson PRIVATE -fvisibility=hidden)
target_link_libraries(Foundation-own PRIVATE yyjson)
target_sources(Foundation PRIVATE $<TARGET_OBJECTS:yyjson>)

# An installed Graft has no such folder.
include(fuzz/Targets.cmake OPTIONAL)

function(add_base_tool name)
    list(TRANSFORM ARGN PREPEND "${base}/Tools/" OUTPUT_VARIABLE more)
    file(GLOB main "${base}/Tools/${name}.[cm]")
    add_executable(${name} ${main} ${more})
    graft_upstream_sources(${name})
    graft_link_image(${name})
    target_link_libraries(${name} PRIVATE gnustep-flags Foundation)
    target_include_directories(${name} PRIVATE "${base}/Source")
    target_compile_definitions(${name} PRIVATE GNUSTEP_BASE_INTERNAL=1)
    target_compile_options(${name} PRIVATE -g0)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${GRAFT_STAGE}/bin")
endfunction()

foreach(tool cvtenc defaults gdnc gdomap gspath pl pl2link pldes plget plmerge plparse plser sfparse xmlparse)
    add_base_tool(${tool})
endforeach()
add_base_tool(plutil NSPropertyList+PLUtil.m)
target_sources(defaults PRIVATE base_tools.m)
target_sources(pldes PRIVATE base_tools.m)
