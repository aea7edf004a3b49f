// The OBJC_ environment variables. One list yields the fields, the parser and the help.
#ifndef GRAFT_BASE_OPTIONS_H
#define GRAFT_BASE_OPTIONS_H

#include "base/compiler.h"

typedef enum __attribute__((packed)) { OPTION_OFF, OPTION_ON, OPTION_FATAL } option_t;

// X(name, default, help). The variable is OBJC_ and the name in capitals.
#define OPTIONS(X) \
    X(help, OFF, "describe these variables") \
    X(print_options, OFF, "list the variables that are set") \
    X(print_images, OFF, "log each image as it loads") \
    X(print_load_methods, OFF, "log calls of +load") \
    X(print_initialize_methods, OFF, "log calls of +initialize") \
    X(print_resolved_methods, OFF, "log what the method resolvers add") \
    X(print_class_setup, OFF, "log classes as they are realized and categories as they attach") \
    X(print_ivar_setup, OFF, "log ivars that slide") \
    X(print_replaced_methods, OFF, "log methods that a category overrides") \
    X(print_exceptions, OFF, "log the handling of exceptions") \
    X(print_exception_throw, OFF, "log a backtrace for each exception thrown") \
    X(print_custom_rr, OFF, "log classes that override retain or release") \
    X(print_custom_awz, OFF, "log classes that override alloc or allocWithZone:") \
    X(print_custom_core, OFF, "log classes that override class, new and their like") \
    X(debug_duplicate_classes, ON, "warn when two classes have one name") \
    X(debug_initialize_cycles, ON, "warn when +initialize methods wait for each other") \
    X(debug_weak_errors, ON, "warn when a weak variable was written directly") \
    X(debug_missing_pools, OFF, "warn of an autorelease with no pool, and leak the object") \
    X(debug_pool_allocation, OFF, "free a thread's pool storage as soon as it is empty") \
    X(debug_nil_sync, OFF, "warn of @synchronized(nil)") \
    X(debug_sync_errors, OFF, "warn of objc_sync_exit by a thread that is not the owner") \
    X(debug_nonfragile_ivars, OFF, "slide every ivar that can slide") \
    X(debug_dont_crash, OFF, "exit with status 1 instead of aborting") \
    X(disable_tagged_pointers, OFF, "refuse tagged pointer classes") \
    X(disable_tag_obfuscation, OFF, "leave tagged pointers readable") \
    X(disable_nonpointer_isa, OFF, "give every object a plain class pointer as its isa") \
    X(disable_initialize_fork_safety, OFF, "allow +initialize in the child of a threaded fork") \
    X(disable_autorelease_coalescing, OFF, "release repeats in a pool one by one") \
    X(disable_autorelease_coalescing_lru, OFF, "merge only adjacent repeats, as is always so")

typedef struct {
#define OPTION_FIELD(name, initial, help) option_t name;
    OPTIONS(OPTION_FIELD)
#undef OPTION_FIELD
    bool keeps_zombies; // NSZombieEnabled
} options_t;

// Written once, before any image is read.
extern INTERNAL options_t options;

void options_read_environment(void);

#endif
