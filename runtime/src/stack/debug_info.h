// Names, files and lines from the symbol tables and the DWARF of the files on disk.
//
// elfutils' libdw reads them. It is opened for the first stack that is named, so the runtime does
// not depend on it, and without it these calls find nothing.
#ifndef GRAFT_STACK_DEBUG_INFO_H
#define GRAFT_STACK_DEBUG_INFO_H

#include "stack/frame.h"

enum { DEBUG_INFO_FILES = 8 };

// The files that are open for one stack. Nothing is shared, so threads need no lock.
typedef struct {
    struct libdw {
#define LIBDW_FUNCTIONS(X) \
    X(void *, dwfl_begin, const void *callbacks) \
    X(void, dwfl_end, void *session) \
    X(void *, dwfl_report_elf, void *session, const char *name, const char *path, int descriptor, \
      uint64_t base, bool base_is_bias) \
    X(int, dwfl_report_end, void *session, void *on_removal, void *context) \
    X(int, dwfl_build_id_find_debuginfo, void) \
    X(const char *, dwfl_module_addrinfo, void *module, uint64_t address, uint64_t *offset, \
      void *symbol, void *section, void *elf, void *bias) \
    X(void *, dwfl_module_nextcu, void *module, void *previous, uint64_t *bias) \
    X(int, dwarf_haspc, void *unit, uint64_t address) \
    X(void *, dwarf_getsrc_die, void *unit, uint64_t address) \
    X(int, dwarf_lineno, void *row, int *line) \
    X(const char *, dwarf_linesrc, void *row, void *time, void *length)
#define LIBDW_POINTER(result, name, ...) result (*name)(__VA_ARGS__);
        LIBDW_FUNCTIONS(LIBDW_POINTER)
#undef LIBDW_POINTER
    } libdw;
    bool has_libdw;
    struct debug_file {
        uintptr_t header;
        void *session, *module;
        void *callbacks[4]; // a Dwfl_Callbacks, which must last as long as the session
    } files[DEBUG_INFO_FILES];
    size_t opened; // the oldest file makes way for the next
} debug_info_t;

void debug_info_open(debug_info_t *info);
void debug_info_close(debug_info_t *info);

// Fills in what it finds. The frame's `file` lasts until the next call.
void debug_info_find(debug_info_t *info, frame_t *frame);

#endif
