// Membership of character sets, with no message for our own.
#ifndef GRAFT_STRINGS_CHARACTER_SETS_H
#define GRAFT_STRINGS_CHARACTER_SETS_H

#import <Foundation/NSCharacterSet.h>
#include <unicode/uset.h>

#import "strings/text.h"

// `ascii` repeats the first 128 members as bits.
typedef struct {
    USet *icu;
    uint64_t ascii[2];
} members_t;

// The concrete classes have the names that Base's archives call them by.
DECLARE_KNOWN_CLASS(NSBitmapCharSet);
DECLARE_KNOWN_CLASS(NSMutableBitmapCharSet);
DECLARE_KNOWN_CLASS(GraftStandardCharSet);

// NULL for a subclass.
static inline members_t *set_members(NSCharacterSet *set)
{
    Class cls = heap_class(set);
    return cls == KNOWN_CLASS(GraftStandardCharSet) || cls == KNOWN_CLASS(NSBitmapCharSet) ||
                   cls == KNOWN_CLASS(NSMutableBitmapCharSet)
               ? (members_t *)((Class *)set + 1)
               : NULL;
}

static inline bool members_contain(const members_t *members, UTF32Char character)
{
    return character < 128 ? members->ascii[character / 64] >> character % 64 & 1
                           : uset_contains(members->icu, character);
}

static inline bool set_contains(NSCharacterSet *set, UChar32 character)
{
    const members_t *members = set_members(set);
    if (members)
        return members_contain(members, character);
    return character > 0xffff ? [set longCharacterIsMember:character]
                              : [set characterIsMember:character];
}

// Where the run of members, or of others, that begins at `index` ends.
static inline size_t set_span(NSCharacterSet *set, text_t text, size_t index, bool of_members)
{
    for (size_t next = index;
         next < text.length && set_contains(set, text_next(text, &next)) == of_members;)
        index = next;
    return index;
}

#endif
