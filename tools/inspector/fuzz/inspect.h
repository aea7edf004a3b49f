// What the ELF and Mach-O targets share.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Reads a file's contents, and puts what it holds through every command.
void inspect(const uint8_t *data, size_t size);
