// HTTP's header fields: a dictionary that ignores the case of its keys, and keeps their first
// spelling.

#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

__attribute__((visibility("hidden")))
@interface GraftHeaderFields : NSDictionary<NSString *, NSString *>
// New fields, which are `fields` with one set, or taken out if the value is nil.
+ (instancetype)fields:(NSDictionary *)fields withValue:(NSString *)value forName:(NSString *)name;
+ (instancetype)fieldsWithDictionary:(NSDictionary *)dictionary;
@end

// The value of a parameter in a field such as `text/html; charset="utf-8"`. Nil if it has none.
__attribute__((visibility("hidden"))) NSString *header_parameter(NSString *field, NSString *name);

// A date in any of the forms of HTTP and of cookies. Nil if the text is none.
__attribute__((visibility("hidden"))) NSDate *header_date(NSString *text);
