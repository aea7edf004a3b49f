// Keeping a file's names as text. A name may hold any bytes, and some would move the cursor, start
// a line of their own or reverse what follows. Those are shown as \xNN, and so is whatever is not
// UTF-8.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Writes `text` with such bytes escaped.
void text_write(FILE *stream, const char *text);

// Formats one line, escapes it and ends it.
__attribute__((format(printf, 2, 3))) void text_line(FILE *stream, const char *format, ...);

// The same for a line that is only pieces of text, ended by NULL. It is several times quicker.
__attribute__((sentinel)) void text_pieces(FILE *stream, ...);

void text_blank_line(FILE *stream);

// `text` as text_write would show it.
const char *text_printable(const char *text);

// `text` with only the bytes that are not UTF-8 escaped, for a format with escapes of its own.
const char *text_as_utf8(const char *text);

// Gives the length of the character at `text`, and its code. 0 if it is not UTF-8.
size_t text_decode(const char *text, uint32_t *code);

// What follows `prefix` in `text`. NULL if `text` begins otherwise.
const char *text_after(const char *text, const char *prefix);

bool text_ends_with(const char *text, const char *suffix);
