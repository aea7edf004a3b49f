// The inspector's ELF reader, and the commands after it.

#include "inspect.h"
#include "read/elf_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (elf_file_recognizes((bytes_t){.data = data, .size = size}))
        inspect(data, size);
    return 0;
}
