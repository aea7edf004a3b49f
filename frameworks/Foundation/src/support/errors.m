#import "support/errors.h"

#import <Foundation/NSString.h>
#include <objc/runtime.h>
#include <stdlib.h>

void raise_in_method(NSString *name, id object, SEL method, NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *detail = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
    va_end(arguments);
    [NSException raise:name
                format:@"*** %c[%s %s]: %@", object_isClass(object) ? '+' : '-',
                       object_getClassName(object), sel_getName(method), detail];
    abort();
}

void raise_out_of_bounds(id object, SEL method, NSRange range, NSUInteger length)
{
    raise_in_method(NSRangeException, object, method, @"Range {%lu, %lu} out of bounds; length %lu",
                    range.location, range.length, length);
}

void raise_only_for_subclasses(id object, SEL method)
{
    raise_in_method(NSInvalidArgumentException, object, method,
                    @"method only defined for abstract class; a subclass must implement it");
}

void raise_for_no_memory(size_t size)
{
    [NSException raise:NSMallocException format:@"Cannot allocate %zu bytes", size];
    abort();
}

void *resize_or_raise(void *memory, size_t size)
{
    // A sanitizer's allocator would end the program for such a size.
    void *resized = size < SIZE_MAX / 2 ? realloc(memory, size ? size : 1) : NULL;
    if (!resized)
        raise_for_no_memory(size);
    return resized;
}

void *resize_array_or_raise(void *memory, size_t count, size_t size)
{
    size_t total;
    return resize_or_raise(memory, __builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total);
}
