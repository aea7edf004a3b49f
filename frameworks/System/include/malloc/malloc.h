// Questions about the blocks of the heap.
#ifndef _MALLOC_MALLOC_H_
#define _MALLOC_MALLOC_H_

#include <stddef.h>
#include <sys/cdefs.h>

/// The usable size of a block from malloc. 0 for NULL, a tagged pointer, and an address in a
/// program's or a library's data or on the caller's stack. No other address may be passed.
GRAFT_SYSTEM_EXPORT size_t malloc_size(const void *block);

/// The usable size of the block that malloc gives for a request of `size` bytes.
GRAFT_SYSTEM_EXPORT size_t malloc_good_size(size_t size);

#endif
