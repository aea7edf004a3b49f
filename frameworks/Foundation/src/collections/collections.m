// What the collection classes share: their complaints, their ways of visiting, and their coding.

#import "collections.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSError.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSKeyedArchiver.h>
#import <dispatch/dispatch.h>

unsigned long collection_no_mutations;

static NSString *bounds_text(size_t count)
{
    return count ? [NSString stringWithFormat:@"[0 .. %zu]", count - 1] : @"for empty array";
}

void collection_raise_index(id self, SEL _cmd, size_t index, size_t count)
{
    raise_in_method(NSRangeException, self, _cmd, @"index %zu beyond bounds %@", index,
                    bounds_text(count));
}

void collection_raise_range(id self, SEL _cmd, NSRange range, size_t count)
{
    raise_in_method(NSRangeException, self, _cmd, @"range {%lu, %lu} extends beyond bounds %@",
                    range.location, range.length, bounds_text(count));
}

void collection_require_objects(id self, SEL _cmd, const id *objects, size_t count)
{
    REQUIRE(objects || !count, @"pointer to objects array is NULL but length is %zu", count);
    for (size_t i = 0; i < count; i++)
        REQUIRE(objects[i], @"attempt to insert nil object from objects[%zu]", i);
}

void collection_require_indexes(id self, SEL _cmd, NSIndexSet *indexes, size_t count)
{
    REQUIRE(indexes, @"index set cannot be nil");
    NSUInteger last = [indexes lastIndex];
    if (last != NSNotFound)
        REQUIRE_ELEMENT(last, count);
}

NSArray *collection_arguments(id first, va_list rest)
{
    NSMutableArray *arguments = [NSMutableArray array];
    for (id object = first; object; object = va_arg(rest, id))
        [arguments addObject:object];
    return arguments;
}

NSArray *collection_copies_if(BOOL copies, NSArray *array)
{
    if (!copies)
        return array;
    NSMutableArray *result = [NSMutableArray arrayWithCapacity:[array count]];
    for (id object in array) {
        SCOPED id copy = value_copy(object);
        [result addObject:copy];
    }
    return result;
}

void collection_visit(size_t count, NSEnumerationOptions options,
                      void(NS_NOESCAPE ^ block)(size_t, BOOL *))
{
    __block BOOL stop = NO;
    if (!(options & NSEnumerationConcurrent)) {
        for (size_t i = 0; i < count && !stop; i++)
            block(options & NSEnumerationReverse ? count - 1 - i : i, &stop);
        return;
    }
    dispatch_apply(count, dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0),
                   ^(size_t i) {
                       BOOL stops = NO;
                       if (!__atomic_load_n(&stop, __ATOMIC_RELAXED))
                           @autoreleasepool {
                               block(i, &stops);
                           }
                       if (stops)
                           __atomic_store_n(&stop, YES, __ATOMIC_RELAXED);
                   });
}

NSUInteger collection_enumerate_with(id collection, SEL enumerator, NSFastEnumerationState *state,
                                     id *buffer, NSUInteger length)
{
    if (!state->state) {
        state->state = 1;
        state->extra[0] = (unsigned long)[collection performSelector:enumerator];
        state->mutationsPtr = &collection_no_mutations;
    }
    state->itemsPtr = buffer;
    // One at a time, so that the enumerator sees a change before the loop meets a dead object.
    return length && (buffer[0] = [(NSEnumerator *)state->extra[0] nextObject]);
}

void table_expect(table_t *table, size_t capacity)
{
    if (capacity > TABLE_SMALL && capacity > table->capacity && !table->count)
        table_resize(table, MIN(capacity, 1UL << 16));
}

void table_empty(table_t *table, unsigned columns)
{
    table_t previous = *table;
    *table = (table_t){.columns = previous.columns};
    for (size_t column = 0; previous.count && column < columns; column++)
        objects_release((id *)previous.keys + column * previous.capacity, previous.count);
    free(previous.keys);
}

void table_visit(const table_t *table, const unsigned long *mutations,
                 void(NS_NOESCAPE ^ block)(long, BOOL *))
{
    size_t count = table->count;
    if (!count)
        return;
    // The keys and then their hashes. A key in here may be dead, so only its address is used.
    SCRATCH(keys, 2 * count);
    memcpy(keys, table->keys, count * sizeof(id));
    const uint32_t *hashes = memcpy(keys + count, table_hashes(table), count * sizeof(uint32_t));
    unsigned long before = *mutations;
    BOOL stop = NO;
    for (size_t i = 0; i < count && !stop; i++) {
        long position =
            *mutations == before ? (long)i : table_find(table, keys[i], hashes[i], NULL, NULL);
        if (position != TABLE_ABSENT)
            block(position, &stop);
    }
}

static NSString *numbered_key(NSString *prefix, NSUInteger number)
{
    return [NSString stringWithFormat:@"%@%lu", prefix, number];
}

void collection_encode_numbered(NSCoder *coder, NSString *prefix, NSArray *objects)
{
    NSUInteger number = 0;
    for (id object in objects)
        [coder encodeObject:object forKey:numbered_key(prefix, number++)];
}

NSArray *collection_decode_numbered(NSCoder *coder, NSString *prefix)
{
    NSMutableArray *objects = [NSMutableArray array];
    for (id object; (object = [coder decodeObjectForKey:numbered_key(prefix, [objects count])]);)
        [objects addObject:object];
    return [coder error] ? nil : objects;
}

void collection_encode(NSCoder *coder, NSArray *objects)
{
    if ([coder isKindOfClass:[NSKeyedArchiver class]]) {
        [(NSKeyedArchiver *)coder _encodeArrayOfObjects:objects forKey:@"NS.objects"];
    } else if ([coder allowsKeyedCoding]) {
        collection_encode_numbered(coder, @"NS.object.", objects);
    } else {
        unsigned count = (unsigned)[objects count];
        [coder encodeValueOfObjCType:@encode(unsigned) at:&count];
        for (id object in objects)
            [coder encodeObject:object];
    }
}

NSArray *collection_decode(NSCoder *coder)
{
    if ([coder isKindOfClass:[NSKeyedUnarchiver class]]) {
        // AppKit's reader of XIB files has the objects, though it denies having the key.
        NSArray *objects = [(NSKeyedUnarchiver *)coder _decodeArrayOfObjectsForKey:@"NS.objects"];
        if (objects || [coder containsValueForKey:@"NS.objects"])
            return objects;
    }
    if ([coder allowsKeyedCoding])
        return collection_decode_numbered(coder, @"NS.object.");
    unsigned count = 0;
    [coder decodeValueOfObjCType:@encode(unsigned) at:&count];
    NSMutableArray *objects = [NSMutableArray array];
    while (count--)
        [objects addObject:[coder decodeObject]];
    return objects;
}

id collection_fail_decoding(id self, NSCoder *coder, NSString *reason)
{
    [self release];
    if (![coder error])
        [coder failWithError:[NSError errorWithDomain:NSCocoaErrorDomain
                                                 code:NSCoderReadCorruptError
                                             userInfo:@{@"NSDebugDescription" : reason}]];
    return nil;
}

void collection_encode_integer(NSCoder *coder, NSString *key, NSUInteger value)
{
    if ([coder allowsKeyedCoding])
        [coder encodeInteger:value forKey:key];
    else
        [coder encodeValueOfObjCType:@encode(NSUInteger) at:&value];
}

NSUInteger collection_decode_integer(NSCoder *coder, NSString *key)
{
    if ([coder allowsKeyedCoding])
        return [coder decodeIntegerForKey:key];
    NSUInteger value = 0;
    [coder decodeValueOfObjCType:@encode(NSUInteger) at:&value];
    return value;
}

NSData *indexes_packed(const NSUInteger *indexes, size_t count)
{
    NSMutableData *data = [NSMutableData data];
    for (size_t i = 0; i < count; i++) {
        NSUInteger rest = indexes[i];
        for (; rest > 0x7f; rest >>= 7)
            [data appendBytes:&(uint8_t){(uint8_t)(rest | 0x80)} length:1];
        [data appendBytes:&(uint8_t){(uint8_t)rest} length:1];
    }
    return data;
}

const NSUInteger *indexes_unpacked(NSData *data, size_t count)
{
    if (![data isKindOfClass:[NSData class]] || count > [data length])
        return NULL;
    NSUInteger *indexes = pooled_memory(count * sizeof *indexes);
    const uint8_t *byte = [data bytes], *end = byte + [data length];
    for (size_t i = 0; i < count; i++) {
        unsigned shift = 0;
        do {
            if (byte == end || shift > 63)
                return NULL;
            indexes[i] |= (NSUInteger)(*byte & 0x7f) << shift;
            shift += 7;
        } while (*byte++ & 0x80);
    }
    return byte == end ? indexes : NULL;
}
