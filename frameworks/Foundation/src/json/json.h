// The two halves of NSJSONSerialization.

#import "coding/serial.h"
#import <Foundation/NSJSONSerialization.h>

#pragma GCC visibility push(hidden)

id json_read(NSData *data, NSJSONReadingOptions options, NSError **error);

// Nil if it cannot be written. Then `*misuse` says why if the object is not valid for JSON, and
// else `*error` does.
NSData *json_write(id object, NSJSONWritingOptions options, NSString **misuse, NSError **error);

#pragma GCC visibility pop
