// The one parser. It opens response files and -Wl, lists, and says of each word whom it is for.
#pragma once

#include "words.h"

typedef enum {
    ARGUMENT_OPTION,      // clang's, with its `value` if that is a word of its own
    ARGUMENT_INPUT,       // a file that clang compiles, or hands to the linker
    ARGUMENT_LIBRARY,     // -l, by the library's name
    ARGUMENT_LINKER,      // one word for the linker
    ARGUMENT_LINKER_FILE, // such a word that is known to be an input
} argument_kind_t;

typedef struct {
    argument_kind_t kind;
    const char *text, *value;
} argument_t;

typedef struct {
    argument_t *items;
    size_t count, capacity;
} arguments_t;

// An option that clang on a Mac only hands to its linker comes out as words for the linker, so
// -framework X, -Wl,-framework,X and -Xlinker -framework -Xlinker X are the same from here on.
arguments_t arguments_parse(const char *const *words);

void arguments_add(arguments_t *arguments, argument_kind_t kind, const char *text);
void arguments_add_for_linker(arguments_t *arguments, const char *const *words);

// Adds to a command the words that mean these arguments to clang.
void arguments_write(graft_words_t *command, const arguments_t *arguments);
