// The block classes: NSBlock, and under it one class for each place where a block can live.
//
// Clang points a block's isa at _NSConcreteStackBlock or _NSConcreteGlobalBlock, so the class
// structs lie in those very arrays. Only a block on the heap has a reference count.

#include "blocks/blocks.h"

#include <Block.h>
#include <objc/objc-internal.h>

#include "blocks/heap.h"
#include "blocks/other_runtime.h"
#include "class/builtin.h"

void *_NSConcreteStackBlock[32];
void *_NSConcreteGlobalBlock[32];
void *_NSConcreteMallocBlock[32];

// The methods leave out the parameters that they do not use.
static void *copy(block_t *self) { return _Block_copy(self); }
static void *answer_self(block_t *self) { return self; }
static void do_nothing(void) {}
static BOOL answer_yes(void) { return YES; }
static BOOL answer_no(void) { return NO; }
static unsigned long count_one(void) { return 1; }

BUILTIN_METHOD_LIST(any_block_methods, 10, BUILTIN_METHOD("copy", "@16@0:8", copy),
                    BUILTIN_METHOD("copyWithZone:", "@24@0:8^v16", copy),
                    BUILTIN_METHOD("retain", "@16@0:8", answer_self),
                    BUILTIN_METHOD("release", "Vv16@0:8", do_nothing),
                    BUILTIN_METHOD("autorelease", "@16@0:8", answer_self),
                    BUILTIN_METHOD("retainCount", "Q16@0:8", count_one),
                    BUILTIN_METHOD("_tryRetain", "c16@0:8", answer_yes),
                    BUILTIN_METHOD("_isDeallocating", "c16@0:8", answer_no),
                    BUILTIN_METHOD("allowsWeakReference", "c16@0:8", answer_yes),
                    BUILTIN_METHOD("retainWeakReference", "c16@0:8", answer_yes));

static void release(block_t *self) { _Block_release(self); }
static id autorelease(id self) { return _objc_rootAutorelease(self); }
static unsigned long retain_count(block_t *self) { return block_count(self); }
static BOOL try_retain(block_t *self) { return block_try_retain(self); }
static BOOL is_deallocating(block_t *self) { return !block_count(self); }
static BOOL is_alive(block_t *self) { return block_count(self) > 0; }

static void note_side_data(block_t *self)
{
    uint64_t before = __atomic_fetch_or(&self->state, BLOCK_HAS_SIDE_DATA, __ATOMIC_RELAXED);
    if (!(before & BLOCK_HAS_SIDE_DATA) && before & BLOCK_COUNT_MASK && other_runtime_is_present())
        other_runtime_watch(self);
}

BUILTIN_METHOD_LIST(heap_block_methods, 10, BUILTIN_METHOD("retain", "@16@0:8", copy),
                    BUILTIN_METHOD("release", "Vv16@0:8", release),
                    BUILTIN_METHOD("autorelease", "@16@0:8", autorelease),
                    BUILTIN_METHOD("retainCount", "Q16@0:8", retain_count),
                    BUILTIN_METHOD("_tryRetain", "c16@0:8", try_retain),
                    BUILTIN_METHOD("_isDeallocating", "c16@0:8", is_deallocating),
                    BUILTIN_METHOD("allowsWeakReference", "c16@0:8", is_alive),
                    BUILTIN_METHOD("retainWeakReference", "c16@0:8", try_retain),
                    BUILTIN_METHOD("_setWeaklyReferenced", "v16@0:8", note_side_data),
                    BUILTIN_METHOD("_noteAssociatedObjects", "v16@0:8", note_side_data));

typedef struct {
    builtin_class_t storage;
    class_t meta;
} block_class_t;

static void define(block_class_t *rest, void *cls, const char *name, Class superclass,
                   void *methods)
{
    class_define_builtin(&rest->storage, cls, &rest->meta, name, superclass, sizeof(Class),
                         methods);
}

void blocks_initialize(void)
{
    static class_t any_block;
    static block_class_t rest[4];
    define(&rest[0], &any_block, "NSBlock", Nil, &any_block_methods);
    define(&rest[1], _NSConcreteStackBlock, "__NSStackBlock__", &any_block, NULL);
    define(&rest[2], _NSConcreteGlobalBlock, "__NSGlobalBlock__", &any_block, NULL);
    define(&rest[3], _NSConcreteMallocBlock, "__NSMallocBlock__", &any_block, &heap_block_methods);
    other_runtime_connect();
}
