// Bytes to strings and back. Unicode's own encodings, ASCII and Latin-1 are done here, and the rest
// by Base, on iconv.
#ifndef GRAFT_STRINGS_ENCODING_H
#define GRAFT_STRINGS_ENCODING_H

#import "strings/text.h"

#pragma GCC visibility push(hidden)

// Base's sources, and programs linked with Base 1.28, pass 32 bits and may use its old numbers.
NSStringEncoding encoding_current_number(NSStringEncoding encoding);

// Whether the code at this address was linked with Base 1.28, whose NSStringEncoding has 32 bits.
bool encoding_is_narrow_for(const void *caller);

// Whether every ASCII byte stands for itself.
bool encoding_extends_ascii(NSStringEncoding encoding);

// What a byte order mark at the start says, or 0.
NSStringEncoding encoding_of_mark(const void *bytes, size_t size);

// The caller owns the result. Nil if the bytes are not in that encoding.
NSString *string_create_decoding(const void *start, size_t size, NSStringEncoding encoding);

// For bytes of no stated encoding: UTF-8 if they are that, and otherwise Latin-1.
NSString *string_create_from_c(const char *bytes, size_t size);

// Appends as much of the text as the encoding has characters for and `most` bytes hold, and returns
// how many units that was. The buffer serves as plain bytes.
size_t encode_text(buffer_t *bytes, text_t text, NSStringEncoding encoding,
                   NSStringEncodingConversionOptions options, size_t most);

#pragma GCC visibility pop

#endif
