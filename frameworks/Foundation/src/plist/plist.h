// The readers and writers of each format of property list.
#ifndef GRAFT_PLIST_PLIST_H
#define GRAFT_PLIST_PLIST_H

#import "coding/serial.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSPropertyList.h>
#include <math.h>

// A keyed archive's reference to one of its objects. The binary format has a type for it, and the
// others write the dictionary {CF$UID = number}.
@interface GraftUID : NSObject <NSCopying>
- (NSDictionary *)asDictionary;
@end

DECLARE_KNOWN_CLASS(GraftUID);

#pragma GCC visibility push(hidden)

GraftUID *uid_create(uint32_t number);
// The number of a reference in either form, or -1 for any other object.
long uid_number(id object);

// Readers give an autoreleased object, and writers data. Or nil, with the error.
id plist_read_binary(NSData *data, NSPropertyListReadOptions options, NSError **error);
bool plist_is_serialized(NSData *data);
id plist_read_serialized(NSData *data, NSPropertyListReadOptions options, NSError **error);
id plist_read_xml(NSData *utf8, NSPropertyListReadOptions options, NSError **error);
// It also reads GNUstep's additions, and then sets `*format` to that.
id plist_read_openstep(NSData *utf8, NSPropertyListReadOptions options,
                       NSPropertyListFormat *format, NSError **error);

NSData *plist_write_binary(id list, NSError **error);
// XML, OpenStep or GNUstep. OpenStep has no numbers or dates: they become strings, unless
// `is_exact`.
NSData *plist_write_text(id list, NSPropertyListFormat format, bool is_exact, NSError **error);

typedef union {
    uint32_t narrow_bits;
    float narrow;
    uint64_t bits;
    double wide;
} real_t;

static inline uint64_t big_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    while (size--)
        value = value << 8 | *bytes++;
    return value;
}

// How many bytes a reader may go over, in a file of that size whose parts are shared.
static inline size_t plist_allowance(size_t size) { return 64 * size + (1 << 20); }

// Trades an immutable string or data for the kind that the options ask for.
static inline id plist_leaf(id leaf, NSPropertyListReadOptions options)
{
    if (options != NSPropertyListMutableContainersAndLeaves)
        return leaf;
    SCOPED id original = leaf;
    return [original mutableCopy];
}

// The state of a reader of text. Its functions give objects that the caller owns, or nil.
typedef struct {
    const char *start, *next, *end;
    NSPropertyListReadOptions options;
    bool is_gnustep;
    output_t text;     // of the string or data that is being read
    NSString *problem; // the first, with its line
} scanner_t;

scanner_t scanner_make(NSData *utf8, NSPropertyListReadOptions options);
id scanner_fail(scanner_t *scanner, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);
// Frees the scanner, and autoreleases the result. If there was a problem, that is the result.
id scanner_finish(scanner_t *scanner, id result, NSError **error);

// The next byte, or -1 at the end.
static inline int scanner_peek(const scanner_t *scanner)
{
    return scanner->next < scanner->end ? (uint8_t)*scanner->next : -1;
}

static inline bool scanner_sees(const scanner_t *scanner, const char *text)
{
    size_t size = strlen(text);
    return (size_t)(scanner->end - scanner->next) >= size && memcmp(scanner->next, text, size) == 0;
}

static inline bool scanner_take(scanner_t *scanner, const char *text)
{
    bool is_there = scanner_sees(scanner, text);
    scanner->next += is_there ? strlen(text) : 0;
    return is_there;
}

void scanner_skip_spaces(scanner_t *scanner);
// Moves past the next `text`. Fails if there is none.
bool scanner_skip_past(scanner_t *scanner, const char *text);
// Takes at most `most` digits into `*value`, and gives how many.
unsigned scanner_digits(scanner_t *scanner, unsigned base, unsigned most, uint32_t *value);

// Adds a character to the text. The two halves of a surrogate pair may come one by one.
void scanner_add_character(scanner_t *scanner, uint32_t character);

// These make an object of the text, and empty it.
NSString *scanner_string(scanner_t *scanner);
NSNumber *scanner_integer(scanner_t *scanner);
NSNumber *scanner_real(scanner_t *scanner);
NSDate *scanner_date(scanner_t *scanner);
NSData *scanner_base64(scanner_t *scanner);

// A new reference to the container, or to an immutable copy if the options ask for one.
static inline id scanner_container(const scanner_t *scanner, id container)
{
    return scanner->options ? [container retain] : [container copy];
}

#pragma GCC visibility pop

#endif
