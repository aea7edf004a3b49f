// What a header's declarations can mention: classes and protocols under usable names, and the
// structs and unions that it defines. A file's types are translated into these terms.
#pragma once

#include <stdio.h>

#include "model.h"

typedef struct scope_t scope_t;

// Defines each struct and union that the image's encodings describe in full.
scope_t *scope_create(const image_t *image);

// The header's name for a class or a protocol, which is thereby declared ahead.
const char *scope_class(scope_t *scope, const char *name);
const char *scope_protocol(scope_t *scope, const char *name);

// A class name that is used nowhere else, for a second class of one name.
const char *scope_another_class(scope_t *scope, const char *name);

// Where a type stands decides what it may be.
typedef enum { AS_RESULT, AS_ARGUMENT, AS_PROPERTY, AS_IVAR, AS_FIELD, AS_TARGET } place_t;

// A type that compiles in that place, with and without ARC. NULL if there is none to be had.
const type_t *scope_translate(scope_t *scope, const type_t *type, place_t place);

// Writes all that must come before the interfaces.
void scope_write(const scope_t *scope, FILE *out);
