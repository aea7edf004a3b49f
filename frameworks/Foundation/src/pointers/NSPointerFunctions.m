// The functions that options stand for, and holding a pointer by means of them.

#import "pointers.h"
#import <Foundation/NSCoder.h>
#include <sys/mman.h>

enum { MEMORY_MASK = 0xff, PERSONALITY_MASK = 0xff00 };

// MARK: Personalities

static NSUInteger hash_address(const void *item, pointer_size_t *size) { return (uintptr_t)item; }
static NSUInteger hash_object(const void *item, pointer_size_t *size)
{
    return value_hash((id)item);
}
static NSUInteger hash_text(const void *item, pointer_size_t *size)
{
    return hash_of_bytes(item, strlen(item));
}

static size_t struct_size(const void *item, pointer_size_t *size)
{
    if (!size)
        [NSException raise:NSInvalidArgumentException
                    format:@"These pointer functions need a size function"];
    return size(item);
}

static NSUInteger hash_struct(const void *item, pointer_size_t *size)
{
    return hash_of_bytes(item, struct_size(item, size));
}

static BOOL equal_addresses(const void *a, const void *b, pointer_size_t *size) { return a == b; }
static BOOL equal_objects(const void *a, const void *b, pointer_size_t *size)
{
    return value_equal((id)a, (id)b);
}
static BOOL equal_texts(const void *a, const void *b, pointer_size_t *size)
{
    return !strcmp(a, b);
}

static BOOL equal_structs(const void *a, const void *b, pointer_size_t *size)
{
    size_t bytes = struct_size(a, size);
    return bytes == size(b) && !memcmp(a, b, bytes);
}

static NSString *describe_address(const void *item)
{
    return [NSString stringWithFormat:@"%p", item];
}
static NSString *describe_integer(const void *item)
{
    return [NSString stringWithFormat:@"%ld", (long)item];
}
static NSString *describe_object(const void *item) { return [(id)item description]; }
static NSString *describe_text(const void *item)
{
    return [NSString stringWithFormat:@"%s", (const char *)item];
}

static NSUInteger text_size(const void *item) { return strlen(item) + 1; }

// MARK: Memory

static void *acquire_object(const void *item, pointer_size_t *size, BOOL copies)
{
    return copies ? value_copy((id)item) : objc_retain((id)item);
}

static void *acquire_block(const void *item, pointer_size_t *size, BOOL copies)
{
    if (!copies)
        return (void *)item;
    size_t bytes = struct_size(item, size);
    return memcpy(resize_or_raise(NULL, bytes), item, bytes);
}

static void *acquire_pages(const void *item, pointer_size_t *size, BOOL copies)
{
    if (!copies)
        return (void *)item;
    size_t bytes = struct_size(item, size);
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        raise_for_no_memory(bytes);
    return memcpy(pages, item, bytes);
}

static void relinquish_object(const void *item, pointer_size_t *size) { objc_release((id)item); }
static void relinquish_block(const void *item, pointer_size_t *size) { free((void *)item); }
static void relinquish_pages(const void *item, pointer_size_t *size)
{
    munmap((void *)item, struct_size(item, size));
}

static bool holds_objects(NSPointerFunctionsOptions options)
{
    NSUInteger personality = options & PERSONALITY_MASK;
    return personality == NSPointerFunctionsObjectPersonality ||
           personality == NSPointerFunctionsObjectPointerPersonality;
}

bool pointer_functions_from_options(NSPointerFunctionsOptions options, pointer_functions_t *result)
{
    // In the order of their options.
    static const pointer_functions_t personalities[] = {
        {.hash = hash_object, equal_objects, NULL, describe_object},
        {.hash = hash_address, equal_addresses, NULL, describe_address},
        {.hash = hash_address, equal_addresses, NULL, describe_object},
        {.hash = hash_text, equal_texts, text_size, describe_text},
        {.hash = hash_struct, equal_structs, NULL, describe_address},
        {.hash = hash_address, equal_addresses, NULL, describe_integer},
    };
    NSUInteger memory = options & MEMORY_MASK, personality = options & PERSONALITY_MASK;
    bool is_raw =
        memory == NSPointerFunctionsMallocMemory || memory == NSPointerFunctionsMachVirtualMemory;
    if (memory > NSPointerFunctionsWeakMemory ||
        personality > NSPointerFunctionsIntegerPersonality || (is_raw && holds_objects(options)) ||
        (personality == NSPointerFunctionsIntegerPersonality &&
         memory != NSPointerFunctionsOpaqueMemory))
        return false;
    *result = personalities[personality >> 8];
    result->options = options;
    result->is_weak =
        memory == NSPointerFunctionsWeakMemory || memory == NSPointerFunctionsZeroingWeakMemory;
    bool copies = options & NSPointerFunctionsCopyIn && !result->is_weak;
    bool has_contents = personality == NSPointerFunctionsCStringPersonality ||
                        personality == NSPointerFunctionsStructPersonality;
    if (holds_objects(options) && (copies || memory == NSPointerFunctionsStrongMemory)) {
        result->acquire = acquire_object;
        result->relinquish = relinquish_object;
    } else if (memory == NSPointerFunctionsMachVirtualMemory) {
        result->acquire = acquire_pages;
        result->relinquish = relinquish_pages;
    } else if (is_raw || (copies && has_contents)) {
        result->acquire = acquire_block;
        result->relinquish = relinquish_block;
    }
    return true;
}

@implementation NSPointerFunctions {
    pointer_functions_t _functions;
}

+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options
{
    return [[[self alloc] initWithOptions:options] autorelease];
}

- (instancetype)init
{
    return [self initWithOptions:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options
{
    if ((self = [super init]) && pointer_functions_from_options(options, &_functions))
        return self;
    [self release];
    return nil;
}

- (id)copyWithZone:(NSZone *)zone
{
    NSPointerFunctions *copy = [[self class] new];
    copy->_functions = _functions;
    copy->_usesStrongWriteBarrier = _usesStrongWriteBarrier;
    return copy;
}

// clang-format off
#define ACCESSORS(getter, setter, field) \
    - (__typeof__((pointer_functions_t){0}.field))getter { return _functions.field; } \
    - (void)setter:(__typeof__((pointer_functions_t){0}.field))value { _functions.field = value; }

ACCESSORS(hashFunction, setHashFunction, hash)
ACCESSORS(isEqualFunction, setIsEqualFunction, is_equal)
ACCESSORS(sizeFunction, setSizeFunction, size)
ACCESSORS(descriptionFunction, setDescriptionFunction, describe)
ACCESSORS(acquireFunction, setAcquireFunction, acquire)
ACCESSORS(relinquishFunction, setRelinquishFunction, relinquish)
// clang-format on

- (BOOL)usesWeakReadAndWriteBarriers
{
    return _functions.is_weak;
}

- (void)setUsesWeakReadAndWriteBarriers:(BOOL)isWeak
{
    _functions.is_weak = isWeak;
}

holder_t holder_with_functions(NSPointerFunctions *functions)
{
    holder_t holder = {0};
    if (functions)
        holder.functions = functions->_functions;
    else
        pointer_functions_from_options(0, &holder.functions);
    return holder;
}

NSPointerFunctions *holder_functions(const holder_t *holder)
{
    NSPointerFunctions *functions = [[NSPointerFunctions new] autorelease];
    functions->_functions = holder->functions;
    return functions;
}

@end

// MARK: Holding

holder_t holder_with_options(id self, SEL _cmd, NSPointerFunctionsOptions options)
{
    holder_t holder = {0};
    REQUIRE(pointer_functions_from_options(options, &holder.functions),
            @"the memory and the personality of options 0x%lx do not go together", options);
    return holder;
}

void *holder_take(const holder_t *holder, const void *item)
{
    const pointer_functions_t *functions = &holder->functions;
    if (holder->callbacks.retain)
        holder->callbacks.retain(holder->owner, item);
    if (item && functions->is_weak) {
        id *cell = resize_or_raise(NULL, sizeof *cell);
        objc_initWeakOrNil(cell, (id)item);
        return cell;
    }
    if (item && functions->acquire)
        return functions->acquire(item, functions->size,
                                  !!(functions->options & NSPointerFunctionsCopyIn));
    return (void *)item;
}

void holder_drop(const holder_t *holder, void *handle)
{
    if (holder->callbacks.release) {
        holder->callbacks.release(holder->owner, handle);
    } else if (handle && holder->functions.is_weak) {
        objc_destroyWeak(handle);
        free(handle);
    } else if (handle && holder->functions.relinquish) {
        holder->functions.relinquish(handle, holder->functions.size);
    }
}

bool holder_items_equal(const holder_t *holder, const void *a, const void *b)
{
    if (a == b)
        return true;
    if (holder->callbacks.isEqual)
        return holder->callbacks.isEqual(holder->owner, a, b);
    return a && b && holder->functions.is_equal &&
           holder->functions.is_equal(a, b, holder->functions.size);
}

NSString *holder_describe(const holder_t *holder, const void *item)
{
    if (holder->callbacks.describe)
        return holder->callbacks.describe(holder->owner, item);
    return holder->functions.describe ? holder->functions.describe(item) : describe_address(item);
}

static bool can_be_archived(NSPointerFunctionsOptions options)
{
    return holds_objects(options) && (options & MEMORY_MASK) != NSPointerFunctionsOpaqueMemory;
}

void holder_encode(const holder_t *holder, id self, SEL _cmd, NSCoder *coder, NSString *key)
{
    REQUIRE(!holder->owner && can_be_archived(holder->functions.options),
            @"only strong and weak objects can be encoded");
    collection_encode_integer(coder, key, holder->functions.options);
}

bool holder_decode(holder_t *holder, NSCoder *coder, NSString *key)
{
    NSPointerFunctionsOptions options = collection_decode_integer(coder, key);
    return can_be_archived(options) && pointer_functions_from_options(options, &holder->functions);
}
