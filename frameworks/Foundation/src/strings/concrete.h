// What the concrete classes of strings share with the abstract ones.
#ifndef GRAFT_STRINGS_CONCRETE_H
#define GRAFT_STRINGS_CONCRETE_H

#import "strings/text.h"

DECLARE_KNOWN_CLASS(NSString);
DECLARE_KNOWN_CLASS(NSMutableString);

#pragma GCC visibility push(hidden)

// What +[NSString alloc] returns. Its initializers return a new string in its place.
extern Class string_placeholder;

// Ends an initializer: gives `self` the characters of `string`, which it consumes. Nil for nil.
id string_adopt(id self, NSString *string);

// Nil unless the bytes are ASCII. The string reads them where they lie, for as long as it lives.
NSString *string_create_borrowing(const char *bytes, size_t length);

#pragma GCC visibility pop

// The primitives of a class whose characters are the view `text`.
#define PRIMITIVES_OF_TEXT(text) \
    -(unichar)characterAtIndex : (NSUInteger)index \
    { \
        text_t all = text; \
        REQUIRE_INDEX(index, all.length); \
        return text_at(all, index); \
    } \
    -(void)getCharacters : (unichar *)buffer range : (NSRange)range \
    { \
        text_t all = text; \
        REQUIRE_RANGE(range, all.length); \
        text_copy_units(text_slice(all, range.location, NSMaxRange(range)), buffer); \
    }

// The second lets [[string class] stringWith...] work.
#define IMMUTABLE_STRING_METHODS \
    -(id)copyWithZone : (NSZone *)zone { return objc_retain(self); } \
    +(instancetype)allocWithZone : (NSZone *)zone { return (id) & string_placeholder; }

#endif
