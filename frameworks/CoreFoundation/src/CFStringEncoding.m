// Strings to bytes and back, by ICU's converters.
#import "bridge.h"
#import "encodings.h"

#import <Foundation/Foundation.h>
#include <unicode/ucnv.h>

typedef struct {
    CFStringEncoding number;
    NSStringEncoding foundation;
    const char *converter;
    CFStringRef charset, title;
} encoding_t;

#define DESCRIBE(name, charset, foundation, title) \
    {kCFStringEncoding##name, foundation, charset, CFSTR(charset), CFSTR(title)},
#define LIST(name, ...) kCFStringEncoding##name,
static const encoding_t encodings[] = {FOR_EACH_ENCODING(DESCRIBE){0}};
static const CFStringEncoding available[] = {FOR_EACH_ENCODING(LIST) kCFStringEncodingInvalidId};

// Foundation numbers the encodings that it has no name for by adding this to Core Foundation's
// number.
static const unsigned long FROM_CORE_FOUNDATION = 0x80000000;

// For an unknown number, the row of zeros that ends the table.
static const encoding_t *find(CFStringEncoding number)
{
    const encoding_t *encoding = encodings;
    while (encoding->converter && encoding->number != number)
        encoding++;
    return encoding;
}

const CFStringEncoding *CFStringGetListOfAvailableEncodings(void) { return available; }
Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding)
{
    return find(encoding)->converter != NULL;
}
CFStringEncoding CFStringGetSystemEncoding(void) { return kCFStringEncodingUTF8; }
CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) { return find(encoding)->title; }
CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding)
{
    return find(encoding)->charset;
}

// The name that ICU has for all aliases of a character set.
static const char *canonical_name(const char *alias)
{
    return ucnv_getAlias(alias, 0, &(UErrorCode){U_ZERO_ERROR}) ?: alias;
}

CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name)
{
    char text[UCNV_MAX_CONVERTER_NAME_LENGTH];
    if (!name || !CFStringGetCString(name, text, sizeof text, kCFStringEncodingUTF8))
        return kCFStringEncodingInvalidId;
    CFStringEncoding aliased = kCFStringEncodingInvalidId;
    for (const encoding_t *each = encodings; each->converter; each++) {
        if (ucnv_compareNames(text, each->converter) == 0)
            return each->number;
        if (aliased == kCFStringEncodingInvalidId &&
            strcmp(canonical_name(text), canonical_name(each->converter)) == 0)
            aliased = each->number;
    }
    return aliased;
}

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding)
{
    return find(encoding)->foundation ?: encoding | FROM_CORE_FOUNDATION;
}

CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding)
{
    for (const encoding_t *each = encodings; encoding && each->converter; each++)
        if (each->foundation == encoding)
            return each->number;
    bool is_derived = encoding & FROM_CORE_FOUNDATION && encoding != kCFStringEncodingInvalidId;
    return is_derived ? encoding & ~FROM_CORE_FOUNDATION : kCFStringEncodingInvalidId;
}

static CFStringEncoding in_machine_order(CFStringEncoding encoding)
{
    return encoding == kCFStringEncodingUTF16   ? kCFStringEncodingUTF16LE
           : encoding == kCFStringEncodingUTF32 ? kCFStringEncodingUTF32LE
                                                : encoding;
}

// One that stops at whatever it cannot convert. NULL for an unknown encoding.
static UConverter *open_converter(CFStringEncoding encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    const char *name = find(encoding)->converter;
    UConverter *converter = name ? ucnv_open(name, &status) : NULL;
    if (converter) {
        ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
        ucnv_setFromUCallBack(converter, UCNV_FROM_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    }
    return converter;
}

CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex count,
                                    CFStringEncoding encoding, Boolean is_external)
{
    if (encoding == kCFStringEncodingUTF8)
        return CREATED([[NSString alloc] initWithBytes:bytes
                                                length:count
                                              encoding:NSUTF8StringEncoding]);
    UConverter *converter =
        count < INT32_MAX / 2 ? open_converter(is_external ? encoding : in_machine_order(encoding))
                              : NULL;
    if (!converter)
        return NULL;
    UErrorCode status = U_ZERO_ERROR;
    UniChar *characters = bridge_reallocate(NULL, 2 * count, sizeof *characters);
    int32_t length =
        ucnv_toUChars(converter, characters, 2 * count, (const char *)bytes, count, &status);
    CFStringRef string =
        U_SUCCESS(status) ? CFStringCreateWithCharacters(allocator, characters, length) : NULL;
    free(characters);
    ucnv_close(converter);
    return string;
}

CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes,
                                          CFIndex count, CFStringEncoding encoding,
                                          Boolean is_external, CFAllocatorRef deallocator)
{
    CFStringRef string = CFStringCreateWithBytes(allocator, bytes, count, encoding, is_external);
    if (string)
        CFAllocatorDeallocate(deallocator, (void *)bytes);
    return string;
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text,
                                      CFStringEncoding encoding)
{
    return CFStringCreateWithCStringNoCopy(allocator, text, encoding, kCFAllocatorNull);
}

CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *text,
                                            CFStringEncoding encoding, CFAllocatorRef deallocator)
{
    return CFStringCreateWithBytesNoCopy(allocator, (const UInt8 *)text, strlen(text), encoding,
                                         false, deallocator);
}

CFStringRef CFStringCreateWithFileSystemRepresentation(CFAllocatorRef allocator, const char *path)
{
    return CFStringCreateWithCString(allocator, path, kCFStringEncodingUTF8);
}

CFStringRef CFStringCreateFromExternalRepresentation(CFAllocatorRef allocator, CFDataRef data,
                                                     CFStringEncoding encoding)
{
    return CFStringCreateWithBytes(allocator, CFDataGetBytePtr(data), CFDataGetLength(data),
                                   encoding, true);
}

// Where converted bytes go. Without a buffer they are only counted.
typedef struct {
    UConverter *converter; // NULL for UTF-8, which is common and needs none.
    UInt8 *buffer;
    CFIndex room, used;
} output_t;

typedef enum { WRITTEN, UNCONVERTIBLE, FULL } outcome_t;

// Writes all of one character or nothing. No units end the text, which may shift back to the first
// state.
static inline outcome_t write_character(output_t *output, const UniChar *units, int count)
{
    char bytes[32], *end = bytes;
    UErrorCode status = U_ZERO_ERROR;
    if (output->converter) {
        ucnv_fromUnicode(output->converter, &end, bytes + sizeof bytes, &units, units + count, NULL,
                         count == 0, &status);
    } else if (count) {
        int length = 0;
        U8_APPEND_UNSAFE(bytes, length,
                         count == 1 ? *units : U16_GET_SUPPLEMENTARY(units[0], units[1]));
        end += length;
    }
    if (U_FAILURE(status))
        return UNCONVERTIBLE;
    if (output->buffer && end - bytes > output->room - output->used)
        return FULL;
    if (output->buffer)
        memcpy(output->buffer + output->used, bytes, end - bytes);
    output->used += end - bytes;
    return WRITTEN;
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding,
                         UInt8 loss_byte, Boolean is_external, UInt8 *buffer, CFIndex room,
                         CFIndex *used)
{
    bridge_check_range(__func__, range, CFStringGetLength(string));
    bool is_utf8 = encoding == kCFStringEncodingUTF8;
    output_t output = {is_utf8 ? NULL : open_converter(in_machine_order(encoding)), buffer, room,
                       0};
    outcome_t outcome = is_utf8 || output.converter ? WRITTEN : UNCONVERTIBLE;
    if (is_external && encoding != in_machine_order(encoding))
        outcome = write_character(&output, &(UniChar){0xfeff}, 1);
    CFStringInlineBuffer window;
    CFStringInitInlineBuffer(string, &window, range);
    CFIndex done = 0;
    while (outcome == WRITTEN && done < range.length) {
        UniChar units[] = {CFStringGetCharacterFromInlineBuffer(&window, done),
                           CFStringGetCharacterFromInlineBuffer(&window, done + 1)};
        int count = U16_IS_LEAD(units[0]) && U16_IS_TRAIL(units[1]) ? 2 : 1;
        outcome = count == 1 && U16_IS_SURROGATE(units[0]) ? UNCONVERTIBLE
                                                           : write_character(&output, units, count);
        if (outcome == UNCONVERTIBLE && loss_byte && loss_byte < 0x80) {
            outcome = write_character(&output, &(UniChar){loss_byte}, 1);
        } else if (outcome == UNCONVERTIBLE && loss_byte && (!buffer || output.used < room)) {
            if (buffer)
                buffer[output.used] = loss_byte;
            output.used++;
            outcome = WRITTEN;
        }
        done += outcome == WRITTEN ? count : 0;
    }
    if (outcome == WRITTEN && write_character(&output, window.buffer, 0) == FULL && done > 0)
        done--; // The last character is not whole without the ending.
    ucnv_close(output.converter);
    if (used)
        *used = output.used;
    return done;
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex room,
                           CFStringEncoding encoding)
{
    if (room < 1)
        return false;
    CFIndex length = CFStringGetLength(string), used;
    bool whole = CFStringGetBytes(string, CFRangeMake(0, length), encoding, 0, false,
                                  (UInt8 *)buffer, room - 1, &used) == length;
    buffer[whole ? used : 0] = '\0';
    return whole;
}

Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer, CFIndex room)
{
    return CFStringGetCString(string, buffer, room, kCFStringEncodingUTF8);
}

CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator, CFStringRef string,
                                               CFStringEncoding encoding, UInt8 loss_byte)
{
    CFRange whole = CFRangeMake(0, CFStringGetLength(string));
    CFIndex size;
    if (CFStringGetBytes(string, whole, encoding, loss_byte, true, NULL, 0, &size) < whole.length)
        return NULL;
    UInt8 *bytes = bridge_reallocate(NULL, size, 1);
    CFStringGetBytes(string, whole, encoding, loss_byte, true, bytes, size, NULL);
    return CFDataCreateWithBytesNoCopy(allocator, bytes, size, kCFAllocatorMalloc);
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding)
{
    UConverter *converter = open_converter(in_machine_order(encoding));
    if (!converter)
        return kCFNotFound;
    UConverterType type = ucnv_getType(converter);
    bool has_states = type == UCNV_ISO_2022 || type == UCNV_HZ || type == UCNV_UTF7;
    enum { ROOM_FOR_SHIFTS = 10 };
    CFIndex size, units = length;
    bool overflows = (has_states && __builtin_add_overflow(length, ROOM_FOR_SHIFTS, &units)) ||
                     __builtin_mul_overflow(units, ucnv_getMaxCharSize(converter), &size);
    ucnv_close(converter);
    return overflows ? kCFNotFound : size;
}

CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string)
{
    return CFStringGetMaximumSizeForEncoding(CFStringGetLength(string), kCFStringEncodingUTF8) + 1;
}

CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string)
{
    return POOLED([(NSString *)string canBeConvertedToEncoding:NSASCIIStringEncoding])
               ? kCFStringEncodingASCII
               : kCFStringEncodingUTF16;
}

CFStringEncoding CFStringGetFastestEncoding(CFStringRef string)
{
    return CFStringGetSmallestEncoding(string);
}
