// glibc's allocator, with a meter and a way to make it fail.

#include <stdbool.h>

long heap_bytes_in_use(void);

// Lets `count` allocations pass, and fails the next one only.
void heap_fail_after(long count);
bool heap_has_failed(void);
