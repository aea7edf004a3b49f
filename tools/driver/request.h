// What a command line asks for, once it is read. Every later step works from this.
#pragma once

#include "arguments.h"

typedef enum { LINK_NOTHING, LINK_PARTIAL, LINK_IMAGE } link_step_t;

typedef struct {
    // What clang is to get of the user's arguments, with a Mac's put in the words of ELF.
    arguments_t arguments;

    link_step_t step;
    const char *static_flag; // -static or -static-pie; NULL in a dynamic link
    const char *linker, *processor, *abi, *mac_version;
    bool has_link_input, has_source, has_objc, reads_standard_input, names_system_root;
    bool wants_arc, wants_lto, wants_tsan, wants_modules, wants_no_autolink;
    bool wants_no_root_class, wants_no_system_libraries, wants_views;

    bool loads_objc_members, loads_all_members; // -ObjC and -all_load
    graft_words_t forced_archives;              // -force_load
    graft_words_t exported_symbols, unexported_symbols;
    bool limits_exports;

    graft_words_t framework_names, framework_folders, run_paths;
    // The linker searches the folders of clang's -L, then the system's, then those of its own -L.
    graft_words_t library_folders, late_library_folders;

    // Those of Graft's frameworks that are named, and those that are linked only if they are used.
    frameworks_t frameworks, possible_frameworks;
} request_t;

// Refuses what cannot work.
request_t *request_read(const char *const *words);

// Refuses an architecture, in a Mac's spelling, that is not this Graft's.
void request_check_architecture(const char *architecture);
