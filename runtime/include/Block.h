// Blocks, for C, C++ and Objective-C.
//
// A block literal lives on the stack of the function that wrote it. To keep one for longer, copy
// it, and later release the copy. Under ARC the compiler does both.

#ifndef _Block_H_
#define _Block_H_

#ifndef BLOCK_EXPORT
#  ifdef __cplusplus
#    define BLOCK_EXPORT extern "C" __attribute__((visibility("default")))
#  else
#    define BLOCK_EXPORT extern __attribute__((visibility("default")))
#  endif
#endif

/// Moves a block from the stack to the heap, or adds a reference to one that is there already.
/// A global block, and NULL, come back as they are.
BLOCK_EXPORT void *_Block_copy(const void *aBlock);

/// Drops a reference that _Block_copy gave. The last one frees the block and what it captured.
BLOCK_EXPORT void _Block_release(const void *aBlock);

/// For the compiler: makes a copied block an owner of one thing that it captures.
BLOCK_EXPORT void _Block_object_assign(void *destination, const void *object, int flags);

/// For the compiler: undoes _Block_object_assign, or ends a __block variable's scope.
BLOCK_EXPORT void _Block_object_dispose(const void *object, int flags);

/// The class of blocks that capture nothing.
BLOCK_EXPORT void *_NSConcreteGlobalBlock[32];

/// The class of block literals that capture something.
BLOCK_EXPORT void *_NSConcreteStackBlock[32];

/// The class of their copies.
BLOCK_EXPORT void *_NSConcreteMallocBlock[32];

/// _Block_copy, keeping the block's type.
#define Block_copy(...) ((__typeof(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))

/// _Block_release, for a block of any type.
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

#endif
