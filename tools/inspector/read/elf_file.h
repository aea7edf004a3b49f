// Reading ELF programs and shared libraries.
#pragma once

#include "read/binary.h"

bool elf_file_recognizes(bytes_t file);

binary_t elf_file_load(bytes_t file);
