// Lists of words, and the text that they come from.
#pragma once

#include <stdio.h>
#include <string.h>

#include "state.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ADD_WORDS(list, ...) words_add_all(list, WORDS(__VA_ARGS__))

static inline bool is(const char *text, const char *other) { return strcmp(text, other) == 0; }

// What follows `start` in the text. NULL if the text does not begin so.
static inline const char *after(const char *text, const char *start)
{
    size_t length = strlen(start);
    return strncmp(text, start, length) == 0 ? text + length : NULL;
}

static inline bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && is(text + length - end_length, end);
}

static inline const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// An array of words ends with NULL, and NULL itself is an empty one.
void words_add_all(graft_words_t *list, const char *const *words);
bool words_contain(const char *const *words, const char *word);

// Splits at each run of the separators.
graft_words_t words_split(const char *text, const char *separators);

// Splits at white space, with the quotes and backslashes of clang's response files.
graft_words_t words_unquote(const char *text);

// The text from which words_unquote gives the words again.
const char *words_quote(const char *const *words);

// The words with nothing between them.
const char *words_join(const char *const *words);

// All that is left of a stream, which it closes, as UTF-8. `name` is for messages.
const char *words_read_stream(FILE *stream, const char *name);

const char *words_read_file(const char *path);
