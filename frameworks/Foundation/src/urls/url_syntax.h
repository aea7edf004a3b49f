// The syntax of RFC 3986, for NSURL and NSURLComponents.

#import <Foundation/NSData.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>
#include <stdbool.h>

#pragma GCC visibility push(hidden)

typedef enum {
    URL_SCHEME,
    URL_USER,
    URL_PASSWORD,
    URL_HOST,
    URL_PORT,
    URL_PATH,
    URL_QUERY,
    URL_FRAGMENT,
    URL_PARTS
} url_part_t;

// Where each part is, without its punctuation. An absent part is at NSNotFound. The path is never
// absent, and the host is there whenever the two slashes are.
typedef struct {
    NSRange of[URL_PARTS];
} url_ranges_t;

// The parts, still encoded. Nil for those that are absent.
typedef struct {
    NSString *of[URL_PARTS];
} url_parts_t;

// False if the string is no URL.
bool url_parse(NSString *string, url_ranges_t *ranges);
url_parts_t url_split(NSString *string, const url_ranges_t *ranges);
NSString *url_join(const url_parts_t *parts);

// The characters beside letters, digits and "-._~" that a part may have as they are.
const char *url_allowed(url_part_t part);

// Whether the string has only those characters, and well-formed escapes.
bool url_is_encoded(NSString *string, const char *allowed);
NSString *url_encode_bytes(const char *bytes, size_t length, const char *allowed);
NSString *url_encode(NSString *string, const char *allowed);

// Encodes whatever a URL may not have, and keeps the escapes that are there.
NSString *url_repair(const char *bytes, size_t length);

// The decoded bytes are followed by a zero that their length leaves out.
NSData *url_decode_bytes(NSString *string);

// Nil if the bytes are not UTF-8.
NSString *url_decode(NSString *string);

// The parts of the URL's own string, not resolved against its base.
url_parts_t url_own_parts(NSURL *url);

// A path without "." and ".." segments, but for any ".." that would climb out of it.
NSString *url_remove_dots(NSString *path, bool keeps_climbers);

#pragma GCC visibility pop
