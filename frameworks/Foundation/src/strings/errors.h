// The exceptions that strings and numbers raise for bad arguments, worded as on a Mac.
#ifndef GRAFT_STRINGS_ERRORS_H
#define GRAFT_STRINGS_ERRORS_H

#import <Foundation/NSException.h>
#import <Foundation/NSRange.h>

#pragma GCC visibility push(hidden)

// The reason begins with the method's name.
__attribute__((noreturn, cold)) void raise_in_method(NSString *name, id object, SEL method,
                                                     NSString *format, ...)
    NS_FORMAT_FUNCTION(4, 5);

__attribute__((noreturn, cold)) void raise_out_of_bounds(id object, SEL method, NSRange range,
                                                         NSUInteger length);
__attribute__((noreturn, cold)) void raise_only_for_subclasses(id object, SEL method);
__attribute__((noreturn, cold)) void raise_for_no_memory(size_t size);

// realloc, which raises when it fails.
void *resize_or_raise(void *memory, size_t size);

#pragma GCC visibility pop

// For use in a method.
#define REQUIRE_ARGUMENT(argument) \
  ((argument) ? (void)0 : raise_in_method(NSInvalidArgumentException, self, _cmd, @"nil argument"))
#define REQUIRE_RANGE(range, length) require_range(self, _cmd, range, length)
#define REQUIRE_INDEX(index, length) require_range(self, _cmd, (NSRange){index, 1}, length)

static inline void require_range(id object, SEL method, NSRange range, NSUInteger length)
{
    if (range.location > length || range.length > length - range.location)
        raise_out_of_bounds(object, method, range, length);
}

#endif
