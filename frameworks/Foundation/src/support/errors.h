// The exceptions for bad arguments and for lack of memory, worded as on a Mac.
#ifndef GRAFT_SUPPORT_ERRORS_H
#define GRAFT_SUPPORT_ERRORS_H

#import <Foundation/NSException.h>
#import <Foundation/NSRange.h>
#include <stdbool.h>

#pragma GCC visibility push(hidden)

// The reason is "*** -[Class selector]: text".
__attribute__((noreturn, cold)) void raise_in_method(NSString *name, id object, SEL method,
                                                     NSString *format, ...)
    NS_FORMAT_FUNCTION(4, 5);

__attribute__((noreturn, cold)) void raise_out_of_bounds(id object, SEL method, NSRange range,
                                                         NSUInteger length);
__attribute__((noreturn, cold)) void raise_only_for_subclasses(id object, SEL method);
__attribute__((noreturn, cold)) void raise_for_no_memory(size_t size);

// realloc and reallocarray, which raise when they fail.
void *resize_or_raise(void *memory, size_t size);
void *resize_array_or_raise(void *memory, size_t count, size_t size);

#pragma GCC visibility pop

// For use in a method.
#define REQUIRE(condition, ...) \
    ((condition) ? (void)0 : raise_in_method(NSInvalidArgumentException, self, _cmd, __VA_ARGS__))
#define REQUIRE_ARGUMENT(argument) REQUIRE(argument, @"nil argument")
#define REQUIRE_RANGE(range, length) require_range(self, _cmd, range, length)
#define REQUIRE_INDEX(index, length) require_range(self, _cmd, (NSRange){index, 1}, length)

static inline bool range_fits(NSRange range, NSUInteger length)
{
    return range.location <= length && range.length <= length - range.location;
}

static inline void require_range(id object, SEL method, NSRange range, NSUInteger length)
{
    if (!range_fits(range, length))
        raise_out_of_bounds(object, method, range, length);
}

#endif
