// The linker's options. Those of Apple's linker become what means the same in ELF, are dropped
// where they change nothing that a program can see, and are otherwise refused. None may reach a GNU
// linker, which would read -dead_strip as "-d -e ad_strip" and make a program that cannot start.
#pragma once

#include "request.h"

typedef struct {
    const char *name;
    int value_count;
    bool is_clangs_too; // On a Mac, clang takes it without -Wl,
    enum {
        LINKER_PASS, // a GNU linker's own, listed so that its value is not taken for an input
        LINKER_RENAME,
        LINKER_DROP,
        LINKER_REFUSE,
        LINKER_ALL_LOAD,
        LINKER_ARCHITECTURE,
        LINKER_EXPORT,
        LINKER_EXPORT_LIST,
        LINKER_FILE,
        LINKER_FILE_LIST,
        LINKER_FORCE_LOAD,
        LINKER_FRAMEWORK,
        LINKER_INSTALL_NAME,
        LINKER_OBJC,
        LINKER_PARTIAL,
        LINKER_RUN_PATH,
        LINKER_SHARED,
        LINKER_UNDEFINED,
        LINKER_UNEXPORT,
        LINKER_UNEXPORT_LIST,
    } action;
    const char *new_name;
} linker_option_t;

// NULL for an option that needs nothing from us.
const linker_option_t *linker_option_find(const char *name);

// Reads an argument for the linker into the request. Returns how many of the next were its values.
int linker_option_read(request_t *request, const argument_t *argument);
