// Where Darwin defines BYTE_ORDER.
#include <endian.h>
