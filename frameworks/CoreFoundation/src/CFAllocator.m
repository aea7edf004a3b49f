// Allocators. They serve the blocks that a caller asks them for, and free the bytes that it hands
// to a NoCopy function.
#import "bridge.h"
#import "constant.h"

#import <Foundation/Foundation.h>
#include <malloc/malloc.h>

struct __CFAllocator {
    void *isa;
    CFAllocatorContext context;
};

@interface __CFAllocator : NSObject {
  @public
    CFAllocatorContext _context;
}
@end

@implementation __CFAllocator
- (void)dealloc
{
    if (_context.release)
        _context.release(_context.info);
    [super dealloc];
}

- (NSString *)description
{
    return _context.copyDescription ? CFBridgingRelease(_context.copyDescription(_context.info))
                                    : super.description;
}
@end

@interface __CFConstantAllocator : __CFAllocator
@end

@implementation __CFConstantAllocator
CONSTANT_OBJECT_METHODS
@end

static void *allocate(CFIndex size, CFOptionFlags hint, void *info) { return malloc(size); }
static void *reallocate(void *block, CFIndex size, CFOptionFlags hint, void *info)
{
    return realloc(block, size);
}
static void deallocate(void *block, void *info) { free(block); }
static CFIndex good_size(CFIndex size, CFOptionFlags hint, void *info)
{
    return malloc_good_size(size);
}

extern struct objc_class OBJC_CLASS_$___CFConstantAllocator;
static struct __CFAllocator null_allocator = {.isa = &OBJC_CLASS_$___CFConstantAllocator};
static struct __CFAllocator heap_allocator = {
    &OBJC_CLASS_$___CFConstantAllocator,
    {.allocate = allocate,
     .reallocate = reallocate,
     .deallocate = deallocate,
     .preferredSize = good_size},
};

const CFAllocatorRef kCFAllocatorDefault = NULL;
const CFAllocatorRef kCFAllocatorSystemDefault = &heap_allocator;
const CFAllocatorRef kCFAllocatorMalloc = &heap_allocator;
const CFAllocatorRef kCFAllocatorMallocZone = &heap_allocator;

const CFAllocatorRef kCFAllocatorNull = &null_allocator;

static const CFAllocatorContext *context_of(CFAllocatorRef allocator)
{
    return &(allocator ?: &heap_allocator)->context;
}

CFTypeID CFAllocatorGetTypeID(void) { return TYPE_ID(__CFAllocator); }
CFAllocatorRef CFAllocatorGetDefault(void) { return &heap_allocator; }
CFAllocatorRef CFGetAllocator(CFTypeRef object) { return &heap_allocator; }

CFAllocatorRef CFAllocatorCreate(CFAllocatorRef allocator, CFAllocatorContext *context)
{
    __CFAllocator *made = [__CFAllocator new];
    made->_context = *context;
    if (context->retain)
        made->_context.info = (void *)context->retain(context->info);
    return (CFAllocatorRef)made;
}

void CFAllocatorGetContext(CFAllocatorRef allocator, CFAllocatorContext *context)
{
    *context = *context_of(allocator);
}

void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint)
{
    const CFAllocatorContext *context = context_of(allocator);
    return size > 0 && context->allocate ? context->allocate(size, hint, context->info) : NULL;
}

void CFAllocatorDeallocate(CFAllocatorRef allocator, void *block)
{
    const CFAllocatorContext *context = context_of(allocator);
    if (block && context->deallocate)
        context->deallocate(block, context->info);
}

void *CFAllocatorReallocate(CFAllocatorRef allocator, void *block, CFIndex size, CFOptionFlags hint)
{
    const CFAllocatorContext *context = context_of(allocator);
    if (!block)
        return CFAllocatorAllocate(allocator, size, hint);
    if (size > 0)
        return context->reallocate ? context->reallocate(block, size, hint, context->info) : NULL;
    CFAllocatorDeallocate(allocator, block);
    return NULL;
}

CFIndex CFAllocatorGetPreferredSizeForSize(CFAllocatorRef allocator, CFIndex size,
                                           CFOptionFlags hint)
{
    const CFAllocatorContext *context = context_of(allocator);
    return context->preferredSize ? MAX(size, context->preferredSize(size, hint, context->info))
                                  : size;
}
