// What the readers and writers of JSON and property lists share.
#ifndef GRAFT_CODING_SERIAL_H
#define GRAFT_CODING_SERIAL_H

#import "collections/collections.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSError.h>

@class NSInputStream, NSOutputStream;

#pragma GCC visibility push(hidden)

// How deep containers may nest, as in a Mac's JSON. It also ends the walk of one that holds itself.
enum { SERIAL_MAX_DEPTH = 512 };

typedef enum {
    KIND_OTHER,
    KIND_STRING,
    KIND_NUMBER,
    KIND_ARRAY,
    KIND_DICTIONARY,
    KIND_NULL,
    KIND_DATA,
    KIND_DATE
} kind_t;

kind_t serial_kind_by_asking(id object);

static inline __attribute__((always_inline)) kind_t serial_kind(id object)
{
    if (string_is_ours(object))
        return KIND_STRING;
    if (number_is_ours(object))
        return KIND_NUMBER;
    Class cls = heap_class(object);
    if (cls == KNOWN_CLASS(GraftSharingDictionary) || cls == KNOWN_CLASS(GraftDictionary) ||
        cls == KNOWN_CLASS(GraftMutableDictionary) || cls == KNOWN_CLASS(GraftEmptyDictionary))
        return KIND_DICTIONARY;
    if (cls == KNOWN_CLASS(GraftArray) || cls == KNOWN_CLASS(GraftMutableArray) ||
        cls == KNOWN_CLASS(GraftEmptyArray))
        return KIND_ARRAY;
    return cls == KNOWN_CLASS(NSNull) ? KIND_NULL : serial_kind_by_asking(object);
}

// As dictionary_contents, in the order of the keys if they are all strings.
contents_t serial_sorted_contents(NSDictionary *dictionary, NSStringCompareOptions options);

// Sets `*error`, unless that is NULL, and gives nil.
id serial_fail(NSError **error, NSInteger code, NSString *format, ...) NS_FORMAT_FUNCTION(3, 4);

// Text in UTF-8, UTF-16 or UTF-32 as UTF-8 without a byte order mark. The wider ones are known by
// their mark or their zero bytes, and give nil if they are damaged. UTF-8 is not checked.
NSData *serial_utf8(NSData *text);

// The number of the line in which `place` lies, from 1. A line ends in LF, CR or both.
size_t serial_line(const char *text, const char *place);

// Nil, or 0, with the stream's error.
NSData *serial_read_stream(NSInputStream *stream, NSError **error);
NSInteger serial_write_stream(NSOutputStream *stream, NSData *data, NSError **error);

// Bytes that are being written. All zeros is empty.
typedef struct {
    char *start, *next, *end;
} output_t;

void output_grow(output_t *output, size_t more);
static inline void output_free(output_t *output) { free(output->start); }
static inline size_t output_size(const output_t *output) { return output->next - output->start; }

// Gives the place for so many more bytes. The caller moves `next`.
static inline char *output_reserve(output_t *output, size_t more)
{
    if ((size_t)(output->end - output->next) <= more)
        output_grow(output, more);
    return output->next;
}

static inline void output_bytes(output_t *output, const void *bytes, size_t size)
{
    char *place = output_reserve(output, size);
    output->next += size;
    if (size)
        memcpy(place, bytes, size);
}

static inline void output_byte(output_t *output, char byte) { output_bytes(output, &byte, 1); }
static inline void output_text(output_t *output, const char *text)
{
    output_bytes(output, text, strlen(text));
}

static inline void output_repeat(output_t *output, char byte, size_t count)
{
    memset(output_reserve(output, count), byte, count);
    output->next += count;
}

void output_format(output_t *output, const char *format, ...) __attribute__((format(printf, 2, 3)));

// An integer, or a finite real in the fewest digits that give it back.
void output_number(output_t *output, number_t number);

// Autoreleased. The output is empty afterwards.
NSData *output_take_data(output_t *output);

#pragma GCC visibility pop

#endif
