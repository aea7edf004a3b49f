// What a regular expression and its matches need of each other.
#ifndef GRAFT_STRINGS_REGULAR_EXPRESSIONS_H
#define GRAFT_STRINGS_REGULAR_EXPRESSIONS_H

#import <Foundation/NSRegularExpression.h>

#pragma GCC visibility push(hidden)

// An autoreleased match with room for `count` ranges, which the caller fills in.
NSTextCheckingResult *match_make(NSRegularExpression *expression, NSUInteger count,
                                 NSRange **ranges);

// NSNotFound if the pattern has no such group.
NSUInteger expression_group_named(NSRegularExpression *expression, NSString *name);

#pragma GCC visibility pop

#endif
