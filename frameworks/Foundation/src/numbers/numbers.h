// What NSNumber shares with NSValue and NSDecimalNumber.
#ifndef GRAFT_NUMBERS_NUMBERS_H
#define GRAFT_NUMBERS_NUMBERS_H

#import "strings/text.h"

DECLARE_KNOWN_CLASS(NSNumber);
DECLARE_KNOWN_CLASS(NSDecimalNumber);

@interface NSNumber (Initializing)
// Where every initializer ends. It consumes `number`, one of our own, and returns it for self.
- (instancetype)initWithPlainNumber:(NSNumber *)number;
@end

#endif
