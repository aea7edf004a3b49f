// Enumerating the runs of an attributed string, which the block may change as it goes.

#import <Foundation/NSAttributedString.h>

#import "support/errors.h"

// Finds the run at `index`, within `limit`, and returns what it has.
typedef id (^run_finder_t)(NSUInteger index, NSRange *run, NSRange limit);

static void enumerate(NSAttributedString *string, NSRange rest, bool is_reversed,
                      NS_NOESCAPE run_finder_t find, NS_NOESCAPE void (^block)(id, NSRange, BOOL *))
{
    for (BOOL stop = NO; rest.length && !stop;) {
        NSRange run;
        id found = [[find(is_reversed ? NSMaxRange(rest) - 1 : rest.location, &run, rest) retain]
            autorelease];
        run = NSIntersectionRange(run, rest);
        NSUInteger length = [string length];
        block(found, run, &stop);
        rest.length -= run.length;
        if (!is_reversed)
            rest.location += run.length + [string length] - length;
    }
}

@implementation NSAttributedString (Enumeration)

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary<NSAttributedStringKey, id> *,
                                                        NSRange, BOOL *))block
{
    REQUIRE_RANGE(range, [self length]);
    run_finder_t find = ^id(NSUInteger index, NSRange *run, NSRange limit) {
        return options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired
                   ? [self attributesAtIndex:index effectiveRange:run]
                   : [self attributesAtIndex:index longestEffectiveRange:run inRange:limit];
    };
    enumerate(self, range, options & NSAttributedStringEnumerationReverse, find, block);
}

- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block
{
    REQUIRE_ARGUMENT(name);
    REQUIRE_RANGE(range, [self length]);
    run_finder_t find = ^id(NSUInteger index, NSRange *run, NSRange limit) {
        return options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired
                   ? [self attribute:name atIndex:index effectiveRange:run]
                   : [self attribute:name atIndex:index longestEffectiveRange:run inRange:limit];
    };
    enumerate(self, range, options & NSAttributedStringEnumerationReverse, find, block);
}

@end
