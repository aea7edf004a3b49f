// The dynamic segment of an ELF file: what the image needs, and its relocations.
#pragma once

#include "read/binary.h"

// Fills in the linkage, and fixes up the pointers. `dynamic` is empty for a static program.
void elf_dynamic_apply(binary_t *binary, bytes_t dynamic);

// Refuses the file if `symbol` is a call by which images register with another runtime.
void elf_dynamic_refuse_foreign(const char *symbol);
