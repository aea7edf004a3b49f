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

// A program may declare this class, and give it categories.
EXPORTED class_t any_block __asm__("OBJC_CLASS_$_NSBlock");
EXPORTED class_t any_block_metaclass __asm__("OBJC_METACLASS_$_NSBlock");

// The flag decides, and not the class: another runtime's copy of a block keeps the original's isa.
static bool is_counted(const block_t *block)
{
    return load_relaxed(&block->state) & BLOCK_NEEDS_FREE;
}

// The methods leave out the parameters that they do not use.
static void *retain(block_t *self) { return is_counted(self) ? _graft_blockCopy(self) : self; }
static id autorelease(id self)
{
    return is_counted((block_t *)self) ? _objc_rootAutorelease(self) : self;
}
static unsigned long retain_count(block_t *self)
{
    return is_counted(self) ? block_count(self) : 1;
}
static BOOL try_retain(block_t *self) { return !is_counted(self) || block_try_retain(self); }
static BOOL is_deallocating(block_t *self) { return !retain_count(self); }
static BOOL is_alive(block_t *self) { return retain_count(self) > 0; }

static void note_side_data(block_t *self)
{
    if (!is_counted(self))
        return;
    uint64_t before = __atomic_fetch_or(&self->state, BLOCK_HAS_SIDE_DATA, __ATOMIC_RELAXED);
    if (!(before & BLOCK_HAS_SIDE_DATA) && before & BLOCK_REFCOUNT_MASK &&
        other_runtime_is_present())
        other_runtime_watch(self);
}

BUILTIN_METHOD_LIST(block_methods, 12, BUILTIN_METHOD("copy", "@16@0:8", _graft_blockCopy),
                    BUILTIN_METHOD("copyWithZone:", "@24@0:8^v16", _graft_blockCopy),
                    BUILTIN_METHOD("retain", "@16@0:8", retain),
                    BUILTIN_METHOD("release", "Vv16@0:8", _graft_blockRelease),
                    BUILTIN_METHOD("autorelease", "@16@0:8", autorelease),
                    BUILTIN_METHOD("retainCount", "Q16@0:8", retain_count),
                    BUILTIN_METHOD("_tryRetain", "c16@0:8", try_retain),
                    BUILTIN_METHOD("_isDeallocating", "c16@0:8", is_deallocating),
                    BUILTIN_METHOD("allowsWeakReference", "c16@0:8", is_alive),
                    BUILTIN_METHOD("retainWeakReference", "c16@0:8", try_retain),
                    BUILTIN_METHOD("_setWeaklyReferenced", "v16@0:8", note_side_data),
                    BUILTIN_METHOD("_noteAssociatedObjects", "v16@0:8", note_side_data));

void blocks_initialize(void)
{
    static builtin_class_t storage[4];
    static class_t metaclasses[3];
    class_define_builtin(&storage[0], &any_block, &any_block_metaclass, "NSBlock", Nil,
                         sizeof(Class), &block_methods);
    const struct {
        void *cls;
        const char *name;
    } places[] = {{_NSConcreteStackBlock, "__NSStackBlock__"},
                  {_NSConcreteGlobalBlock, "__NSGlobalBlock__"},
                  {_NSConcreteMallocBlock, "__NSMallocBlock__"}};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        class_define_builtin(&storage[i + 1], places[i].cls, &metaclasses[i], places[i].name,
                             &any_block, sizeof(Class), NULL);
}
