// The only way in which the readers touch a file's contents. Every call checks its bounds, and
// refuses the file by naming the part that is damaged.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t size;
    const char *name; // for messages: "the symbol table"
} bytes_t;

// A whole file. It sets how much may be read from here on; see READ_ALLOWANCE.
bytes_t bytes_of_file(const void *data, size_t size);

// Counts `size` bytes against that allowance. Copies and strings count themselves.
void bytes_spend(uint64_t size);

bytes_t bytes_slice(bytes_t whole, uint64_t offset, uint64_t size, const char *name);

// From `offset` to the end.
bytes_t bytes_from(bytes_t whole, uint64_t offset);

bool bytes_begin_with(bytes_t bytes, const char *magic);

// Copies `size` bytes from `offset` to `destination`, which is the result.
void *bytes_copy(bytes_t bytes, uint64_t offset, void *destination, size_t size);

#define READ(type, bytes, offset) (*(type *)bytes_copy(bytes, offset, &(type){0}, sizeof(type)))

const char *bytes_string(bytes_t bytes, uint64_t offset);

// These take one value off the front of `stream`.
uint8_t bytes_take_byte(bytes_t *stream);
uint64_t bytes_take_uleb(bytes_t *stream);
int64_t bytes_take_sleb(bytes_t *stream);
const char *bytes_take_string(bytes_t *stream);
