// The inspector's Mach-O reader, and the commands after it.

#include "read/macho.h"
#include "inspect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (macho_recognizes((bytes_t){.data = data, .size = size}))
        inspect(data, size);
    return 0;
}
