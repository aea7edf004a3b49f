// Reading JSON: yyjson parses and checks the text, and we make objects of its tree.
//
// A document repeats itself, so two caches let its objects share: one of short strings, and one of
// the sets of keys that its dictionaries have. Each is a plain array in which a newcomer takes the
// place of whatever had its hash, so no input makes them slow.

#import "json.h"
#import "strings/utf8.h"
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSNull.h>
#include <math.h>
#include <yyjson.h>

enum { LONGEST_SHARED_STRING = 40, MOST_SHARED_KEYS = 128, LARGEST_CACHE = 2048 };

typedef struct {
    yyjson_val *example;
    id object;
} cached_t;

typedef struct {
    NSJSONReadingOptions options;
    id *top; // of the stack of objects that wait for their container
    cached_t *strings, *key_sets;
    size_t cache_mask;
    NSNull *null; // which needs no retaining
    const char *problem;
} reader_t;

// From the ends of the text only.
static inline uint64_t text_hash(yyjson_val *text)
{
    const char *bytes = unsafe_yyjson_get_str(text);
    size_t size = unsafe_yyjson_get_len(text);
    if (size < 4)
        return size ? (uint8_t)bytes[0] << 16 | (uint8_t)bytes[size - 1] << 8 | size : 0;
    uint32_t first, last;
    memcpy(&first, bytes, 4);
    memcpy(&last, bytes + size - 4, 4);
    return ((uint64_t)last << 32 | first) + size;
}

static inline bool texts_equal(yyjson_val *a, yyjson_val *b)
{
    size_t size = unsafe_yyjson_get_len(a);
    return size == unsafe_yyjson_get_len(b) &&
           bytes_equal(unsafe_yyjson_get_str(a), unsafe_yyjson_get_str(b), size);
}

static void remember(cached_t *place, yyjson_val *example, id object)
{
    if (place->object)
        objc_release(place->object);
    *place = (cached_t){example, objc_retain(object)};
}

static NSString *shared_string_create(reader_t *reader, yyjson_val *text)
{
    const char *bytes = unsafe_yyjson_get_str(text);
    size_t size = unsafe_yyjson_get_len(text);
    // The shortest mostly fit into a pointer.
    if (size < 8 || size > LONGEST_SHARED_STRING)
        return string_create_valid_utf8(bytes, size);
    cached_t *place = &reader->strings[table_mix(text_hash(text)) & reader->cache_mask];
    bool is_repeated = place->example && texts_equal(place->example, text);
    if (is_repeated && place->object)
        return objc_retain(place->object);
    // Only one that comes a second time is worth a reference.
    NSString *string = string_create_valid_utf8(bytes, size);
    remember(place, text, is_repeated ? string : nil);
    return string;
}

static inline yyjson_val *next_key(yyjson_val *key) { return unsafe_yyjson_get_next(key + 1); }

static bool keys_equal(yyjson_val *a, yyjson_val *b)
{
    size_t count = unsafe_yyjson_get_len(a);
    if (count != unsafe_yyjson_get_len(b))
        return false;
    for (a++, b++; count--; a = next_key(a), b = next_key(b))
        if (!texts_equal(a, b))
            return false;
    return true;
}

static NSDictionary *dictionary_of(reader_t *reader, yyjson_val *object, const id *values,
                                   size_t count)
{
    bool is_mutable = reader->options & NSJSONReadingMutableContainers;
    cached_t *place = NULL;
    bool is_repeated = false;
    if (!is_mutable && count && count <= MOST_SHARED_KEYS) {
        place =
            &reader->key_sets[table_mix(text_hash(object + 1) * 31 + count) & reader->cache_mask];
        is_repeated = place->example && keys_equal(place->example, object);
        if (is_repeated && place->object)
            return dictionary_create_sharing(place->object, values);
    }
    id *keys = reader->top;
    yyjson_val *key = object + 1;
    for (size_t i = 0; i < count; i++, key = next_key(key))
        keys[i] = shared_string_create(reader, key);
    if (place) {
        SCOPED NSSet *set = is_repeated ? [[NSSet alloc] initWithObjects:keys count:count] : nil;
        remember(place, object, [set count] == count ? set : nil);
    }
    return is_mutable ? dictionary_create_mutable(keys, values, count)
                      : dictionary_create(keys, values, count);
}

// What 64 bits and a double cannot hold comes as text.
static NSNumber *large_number_create(reader_t *reader, yyjson_val *value)
{
    SCOPED NSString *text =
        string_create_utf8(unsafe_yyjson_get_raw(value), unsafe_yyjson_get_len(value));
    bool is_integer = !strpbrk([text UTF8String], ".eE");
    if (is_integer && [text length] <= 38)
        return [[NSDecimalNumber alloc] initWithString:text];
    double real = is_integer ? [text doubleValue] : INFINITY;
    if (isfinite(real))
        return number_create_double(real);
    reader->problem = "A number is too large for a double.";
    return nil;
}

static id container_create(reader_t *reader, yyjson_val *container, unsigned depth);

static inline id value_create(reader_t *reader, yyjson_val *value, unsigned depth)
{
    switch (unsafe_yyjson_get_type(value)) {
    case YYJSON_TYPE_STR:
        if (reader->options & NSJSONReadingMutableLeaves) {
            SCOPED NSString *string = shared_string_create(reader, value);
            return [string mutableCopy];
        }
        return shared_string_create(reader, value);
    case YYJSON_TYPE_NUM:
        if (unsafe_yyjson_is_real(value))
            return number_create_double(unsafe_yyjson_get_real(value));
        if (unsafe_yyjson_is_uint(value) && unsafe_yyjson_get_sint(value) < 0)
            return number_create_unsigned(unsafe_yyjson_get_uint(value));
        return number_create_integer(unsafe_yyjson_get_sint(value));
    case YYJSON_TYPE_BOOL:
        return number_boolean(unsafe_yyjson_get_bool(value));
    case YYJSON_TYPE_NULL:
        return reader->null;
    case YYJSON_TYPE_RAW:
        return large_number_create(reader, value);
    default:
        return container_create(reader, value, depth);
    }
}

// On failure, what was made stays on the stack.
static id container_create(reader_t *reader, yyjson_val *container, unsigned depth)
{
    if (depth == SERIAL_MAX_DEPTH) {
        reader->problem = "Too many nested arrays or dictionaries.";
        return nil;
    }
    bool has_keys = unsafe_yyjson_is_obj(container);
    size_t count = unsafe_yyjson_get_len(container);
    id *values = reader->top, result;
    yyjson_val *next = container + 1;
    for (size_t i = 0; i < count; i++, next = unsafe_yyjson_get_next(next + has_keys)) {
        id value = value_create(reader, next + has_keys, depth + 1);
        if (!value)
            return nil;
        *reader->top++ = value;
    }
    if (has_keys)
        result = dictionary_of(reader, container, values, count);
    else if (reader->options & NSJSONReadingMutableContainers)
        result = array_create_mutable(values, count);
    else
        result = array_create(values, count);
    reader->top = values;
    return result;
}

static id document_object(yyjson_doc *document, NSJSONReadingOptions options, NSError **error)
{
    size_t values = yyjson_doc_get_val_count(document), cache_size = 4;
    while (cache_size < MIN(values / 4, (size_t)LARGEST_CACHE))
        cache_size *= 2;
    // The two caches, and then the stack.
    cached_t *caches = resize_or_raise(NULL, 2 * cache_size * sizeof *caches + values * sizeof(id));
    memset(caches, 0, 2 * cache_size * sizeof *caches);
    id *stack = (id *)(caches + 2 * cache_size);
    reader_t reader = {options,        stack,         caches, caches + cache_size,
                       cache_size - 1, [NSNull null], NULL};
    id result = value_create(&reader, yyjson_doc_get_root(document), 0);
    objects_release(stack, reader.top - stack);
    for (size_t i = 0; i < 2 * cache_size; i++)
        if (caches[i].object)
            objc_release(caches[i].object);
    free(caches);
    return result ? [result autorelease]
                  : serial_fail(error, NSPropertyListReadCorruptError, @"%s",
                                reader.problem ?: "A string is not valid.");
}

static id fail_at(NSData *text, yyjson_read_err problem, NSError **error)
{
    if (!error)
        return nil;
    const char *bytes = [text bytes];
    size_t position = MIN(problem.pos, [text length]), column = 0;
    while (column < position && bytes[position - column - 1] != '\n' &&
           bytes[position - column - 1] != '\r')
        column++;
    NSString *reason =
        [NSString stringWithFormat:@"Invalid JSON: %s around line %zu, column %zu.", problem.msg,
                                   serial_line(bytes, bytes + position), column];
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:NSPropertyListReadCorruptError
                             userInfo:@{
                                 @"NSDebugDescription" : reason,
                                 @"NSJSONSerializationErrorIndex" : @(position)
                             }];
    return nil;
}

static void document_free(yyjson_doc **document) { yyjson_doc_free(*document); }

id json_read(NSData *data, NSJSONReadingOptions options, NSError **error)
{
    NSData *text = serial_utf8(data);
    if (![text length])
        return serial_fail(error, NSPropertyListReadCorruptError,
                           text ? @"Unable to parse empty data."
                                : @"The data is damaged UTF-16 or UTF-32.");
    yyjson_read_err problem;
    __attribute__((cleanup(document_free))) yyjson_doc *document = yyjson_read_opts(
        (char *)[text bytes], [text length], YYJSON_READ_BIGNUM_AS_RAW, NULL, &problem);
    if (!document)
        return fail_at(text, problem, error);
    if (!yyjson_is_ctn(yyjson_doc_get_root(document)) && !(options & NSJSONReadingFragmentsAllowed))
        return serial_fail(
            error, NSPropertyListReadCorruptError,
            @"JSON text did not start with array or object and option to allow fragments not set.");
    return document_object(document, options, error);
}
