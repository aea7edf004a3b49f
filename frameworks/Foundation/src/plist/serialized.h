// GNUstep's own binary property lists, which NSSerializer writes. A byte says whether strings are
// numbered, for later ones to refer to. Then comes the object: a byte for its type, and eight bytes
// of a real, or four of a count and so many items. Numbers have their big end first.

#import "plist.h"

enum {
    EARLIER_STRING,
    ASCII,
    UTF16,
    ARRAY,
    MUTABLE_ARRAY,
    DICTIONARY,
    MUTABLE_DICTIONARY,
    DATA,
    DATE,
    REAL
};

// Reads from `*cursor` on, and moves that. With `keeps_mutability`, a container that was written
// as a mutable one is mutable whatever the options. With `is_uniquing`, strings go through
// GSUnique. Nil if the data is damaged.
__attribute__((visibility("hidden"))) id serialized_read(NSData *data, size_t *cursor,
                                                         NSPropertyListReadOptions options,
                                                         bool keeps_mutability, bool is_uniquing);
