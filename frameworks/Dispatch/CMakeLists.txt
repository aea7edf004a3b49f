# libdispatch in its usual Linux mode, on Graft's blocks. src/ makes its tables classes.

set(upstream "${GRAFT_UPSTREAM}/libdispatch")
file(GLOB headers RELATIVE "${upstream}" "${upstream}/dispatch/*.h")
foreach(header IN LISTS headers ITEMS os/object.h os/generic_base.h os/generic_unix_base.h)
    graft_stage_file("${upstream}/${header}" include/${header})
endforeach()
graft_stage_file("${upstream}/LICENSE" licences/libdispatch)

graft_add_framework(Dispatch CORE)

# What upstream's own configuration finds on Linux.
foreach(feature DISPATCH_USE_INTERNAL_WORKQUEUE DISPATCH_USE_THREAD_LOCAL_STORAGE
        HAVE_DECL_CLOCK_MONOTONIC HAVE_DECL_CLOCK_REALTIME HAVE_CLOCK_MONOTONIC_COARSE
        HAVE_DECL_PROGRAM_INVOCATION_SHORT_NAME HAVE_DLFCN_H HAVE_FCNTL_H HAVE_INTTYPES_H
        HAVE_MEMORY_H HAVE_NORETURN_BUILTIN_TRAP HAVE_POSIX_FADVISE HAVE_POSIX_SPAWNP HAVE_STDINT_H
        HAVE_STDLIB_H HAVE_STRINGS_H HAVE_STRING_H HAVE_SYSCONF HAVE_SYS_STAT_H HAVE_SYS_TYPES_H
        USE_POSIX_SEM)
    set(${feature} 1)
endforeach()
include(CheckSymbolExists)
check_symbol_exists(strlcpy string.h HAVE_STRLCPY)
configure_file("${upstream}/cmake/config.h.in" config/config_ac.h)

set(sources allocator.c apply.c benchmark.c block.cpp data.c init.c introspection.c io.c object.c
    once.c queue.c semaphore.c shims.c source.c time.c transform.c voucher.c
    event/event.c event/event_epoll.c event/workqueue.c shims/lock.c shims/yield.c)
list(TRANSFORM sources PREPEND "${upstream}/src/")
add_library(libdispatch OBJECT ${sources})
target_include_directories(libdispatch PRIVATE
    "${CMAKE_CURRENT_BINARY_DIR}" "${upstream}" "${upstream}/src" "${upstream}/private")
target_compile_definitions(libdispatch PRIVATE _GNU_SOURCE HAVE_CONFIG_H DISPATCH_USE_DTRACE=0)
# In a static link, its stand-in would take the place of System's.
if(NOT HAVE_STRLCPY)
    target_compile_definitions(libdispatch PRIVATE strlcpy=_dispatch_strlcpy)
endif()
# It sees neither the runtime's headers nor System's, which would make it believe in Darwin.
target_compile_options(libdispatch PRIVATE -O2 -gline-tables-only -fdebug-default-version=4 -w
    -fblocks -fno-exceptions -fasynchronous-unwind-tables -fvisibility=hidden -ftls-model=initial-exec
    $<$<BOOL:${GRAFT_SANITIZE}>:-fsanitize=${GRAFT_SANITIZE}>)

target_sources(Dispatch PRIVATE $<TARGET_OBJECTS:libdispatch> start_shared.c)
target_sources(Dispatch-static PRIVATE $<TARGET_OBJECTS:libdispatch> start_static.c)
graft_own_sources(Dispatch)
graft_own_sources(Dispatch-static)
