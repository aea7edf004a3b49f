// Looks into object files and archives, for the little that the driver must know of them. What is
// damaged counts as empty here, and is left for the linker to report.
#pragma once

#include "words.h"

typedef struct {
    const char *start;
    size_t size;
} bytes_t;

typedef enum {
    FORMAT_OTHER,
    FORMAT_ARCHIVE,
    FORMAT_BITCODE,
    FORMAT_ELF,
    FORMAT_MACHO,
} format_t;

typedef struct {
    const char *name;
    const char *path; // NULL for a member that lies within its archive
    bytes_t bytes;
} object_t;

typedef void object_visitor_t(const object_t *object, void *context);

// FORMAT_OTHER also for a file that cannot be read.
format_t objects_format_of_file(const char *path);

format_t objects_format(bytes_t bytes);

// Visits each member of an archive in order, or else the file itself. The bytes last for the visit.
void objects_visit(const char *path, object_visitor_t *visit, void *context);

// The section of that name in a relocatable ELF file. Its start is NULL if there is none.
bytes_t objects_find_section(bytes_t object, const char *name);
