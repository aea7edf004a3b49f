// The driver as a library: given the arguments of graft-cc, it makes the command that runs clang.
// It also answers questions about the frameworks. Link lib/graft/libgraft-driver.a.
//
// Whatever a driver returns is its own, and lasts until it is closed. One thread at a time may use
// it.
#ifndef GRAFT_DRIVER_H
#define GRAFT_DRIVER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct graft_driver graft_driver_t;

// A NULL follows the last word. An empty list may have no `items` at all.
typedef struct {
    const char **items;
    size_t count, capacity;
} graft_words_t;

// What a manifest says, with the prefix filled in.
typedef struct {
    const char *name;
    bool is_installed, is_implicit, is_optional;
    graft_words_t aliases, needs, brings, headers, libraries;
    graft_words_t header_flags, compile_flags, link_flags, static_link_flags;
} graft_framework_t;

// For the Graft that is installed at the absolute path `prefix`.
graft_driver_t *graft_driver_open(const char *prefix);

// Also removes the temporary files that its commands name.
void graft_driver_close(graft_driver_t *driver);

// Why the last call failed, in one line for the user. NULL if it did not.
const char *graft_driver_error(const graft_driver_t *driver);

// The command that graft-cc, or graft-c++ if `is_cxx`, runs for the arguments, which end with NULL.
// Its first word is the compiler. NULL if the arguments cannot work.
//
// A link depends on what its input files hold, so ask for that command only once they exist.
const graft_words_t *graft_driver_command(graft_driver_t *driver, bool is_cxx,
                                          const char *const *arguments);

// Whether a command names temporary files, so that the driver must stay open while it runs.
bool graft_driver_has_temporary_files(const graft_driver_t *driver);

// Goes through the frameworks, installed or not. NULL past the last.
const graft_framework_t *graft_driver_framework_at(graft_driver_t *driver, size_t index);

// By its name or an alias, installed or not. NULL if Graft has no such framework.
const graft_framework_t *graft_driver_framework_named(graft_driver_t *driver, const char *name);

// The framework that owns a header such as "Foundation/NSArray.h". NULL if none does.
const graft_framework_t *graft_driver_framework_of_header(graft_driver_t *driver,
                                                          const char *header);

#endif
