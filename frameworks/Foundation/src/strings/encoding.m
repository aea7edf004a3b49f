#import "strings/encoding.h"

#import <GNUstepBase/Unicode.h>
#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <unicode/utf8.h>

#import "strings/folding.h"

NSStringEncoding encoding_current_number(NSStringEncoding encoding)
{
    static const uint32_t renumbered[] = {
        [22] = NSISOCyrillicStringEncoding, [50] = NSKOI8RStringEncoding,
        [51] = NSISOLatin3StringEncoding,   [52] = NSISOLatin4StringEncoding,
        [53] = NSISOArabicStringEncoding,   [54] = NSISOGreekStringEncoding,
        [55] = NSISOHebrewStringEncoding,   [56] = NSGB2312StringEncoding,
        [57] = NSISOLatin5StringEncoding,   [58] = NSISOLatin6StringEncoding,
        [59] = NSISOThaiStringEncoding,     [61] = NSISOLatin7StringEncoding,
        [62] = NSISOLatin8StringEncoding,   [63] = NSISOLatin9StringEncoding,
        [64] = NSUTF7StringEncoding,        [66] = NSBig5StringEncoding,
        [67] = NSKoreanEUCStringEncoding,
    };
    uint32_t number = encoding;
    return number < sizeof renumbered / sizeof *renumbered && renumbered[number]
               ? renumbered[number]
               : number;
}

bool encoding_is_narrow_for(const void *caller)
{
    Dl_info info;
    const struct link_map *image;
    if (!dladdr1(caller, &info, (void **)&image, RTLD_DL_LINKMAP))
        return false;
    const char *names = NULL;
    for (const ElfW(Dyn) *entry = image->l_ld; entry->d_tag; entry++)
        if (entry->d_tag == DT_STRTAB)
            names = (const char *)entry->d_un.d_ptr;
    for (const ElfW(Dyn) *entry = image->l_ld; names && entry->d_tag; entry++)
        if (entry->d_tag == DT_NEEDED &&
            !strcmp(names + entry->d_un.d_val, "libgnustep-base.so.1.28"))
            return true;
    return false;
}

bool encoding_extends_ascii(NSStringEncoding encoding)
{
    encoding = encoding_current_number(encoding);
    return encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding ||
           encoding == NSISOLatin1StringEncoding || encoding == NSMacOSRomanStringEncoding ||
           encoding == NSWindowsCP1252StringEncoding;
}

NSStringEncoding encoding_of_mark(const void *bytes, size_t size)
{
    if (size >= 4 && (!memcmp(bytes, "\xff\xfe\0\0", 4) || !memcmp(bytes, "\0\0\xfe\xff", 4)))
        return NSUTF32StringEncoding;
    if (size >= 2 && (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2)))
        return NSUTF16StringEncoding;
    return size >= 3 && !memcmp(bytes, "\xef\xbb\xbf", 3) ? NSUTF8StringEncoding : 0;
}

// 2 or 4 for the encodings of UTF-16 and UTF-32, and otherwise 0.
static size_t unit_size(NSStringEncoding encoding)
{
    switch (encoding) {
    case NSUTF16StringEncoding:
    case NSUTF16BigEndianStringEncoding:
    case NSUTF16LittleEndianStringEncoding:
        return 2;
    case NSUTF32StringEncoding:
    case NSUTF32BigEndianStringEncoding:
    case NSUTF32LittleEndianStringEncoding:
        return 4;
    default:
        return 0;
    }
}

static bool is_big_endian(NSStringEncoding encoding)
{
    return encoding == NSUTF16BigEndianStringEncoding || encoding == NSUTF32BigEndianStringEncoding;
}

static bool has_mark(NSStringEncoding encoding)
{
    return encoding == NSUTF16StringEncoding || encoding == NSUTF32StringEncoding;
}

// MARK: Decoding

static uint32_t read_unit(const uint8_t *bytes, size_t size, bool is_big)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++)
        unit = unit << 8 | bytes[is_big ? i : size - 1 - i];
    return unit;
}

// Without a mark, the order is big-endian, as Unicode says.
static bool decode_units(buffer_t *text, const uint8_t *bytes, size_t size,
                         NSStringEncoding encoding)
{
    size_t step = unit_size(encoding), i = 0;
    bool is_big = is_big_endian(encoding);
    if (has_mark(encoding) && size >= step) {
        is_big = read_unit(bytes, step, false) != 0xfeff;
        i = read_unit(bytes, step, is_big) == 0xfeff ? step : 0;
    }
    buffer_reserve(text, size / 2, true);
    for (; i + step <= size; i += step) {
        uint32_t character = read_unit(bytes + i, step, is_big);
        if (character > 0x10ffff || (step == 4 && U_IS_SURROGATE(character)))
            return false;
        U16_APPEND_UNSAFE((unichar *)text->units, text->length, character);
    }
    return true;
}

// \\ is a backslash, \ooo an octal unit, and \uxxxx a hexadecimal one.
static bool decode_escapes(buffer_t *text, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size;) {
        unsigned unit = bytes[i++];
        if (unit >= 0x80 || (unit == '\\' && i == size))
            return false;
        if (unit == '\\' && bytes[i] == '\\') {
            i++;
        } else if (unit == '\\') {
            bool is_hex = ascii_lower(bytes[i]) == 'u';
            size_t count = is_hex ? 4 : 3;
            char digits[5] = {0};
            if ((i += is_hex) + count > size)
                return false;
            memcpy(digits, bytes + i, count);
            if (strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "01234567") != count)
                return false;
            unit = strtoul(digits, NULL, is_hex ? 16 : 8);
            i += count;
        }
        buffer_append_character(text, unit);
    }
    return true;
}

static bool decode_with_base(buffer_t *text, const uint8_t *bytes, size_t size,
                             NSStringEncoding encoding)
{
    unichar *units = NULL;
    unsigned length = 0;
    if (!GSToUnicode(&units, &length, bytes, size, encoding, NSDefaultMallocZone(), 0))
        return false;
    *text = (buffer_t){units, length, length * sizeof *units, .is_wide = true, .is_on_heap = true};
    return true;
}

NSString *string_create_decoding(const void *start, size_t size, NSStringEncoding encoding)
{
    const uint8_t *bytes = start;
    encoding = encoding_current_number(encoding);
    if (!size)
        return @"";
    if (encoding == NSUTF8StringEncoding) {
        size_t mark = encoding_of_mark(bytes, size) == NSUTF8StringEncoding ? 3 : 0;
        return string_create_utf8((const char *)bytes + mark, size - mark);
    }
    if (encoding_extends_ascii(encoding) && bytes_are_ascii(start, size))
        return string_create_ascii(start, size);

    BUFFER(text);
    bool is_valid = true;
    if (encoding == NSISOLatin1StringEncoding || encoding == NSASCIIStringEncoding) {
        buffer_reserve(&text, size, true); // a Mac too reads ASCII's other half as Latin-1
        for (; text.length < size; text.length++)
            ((unichar *)text.units)[text.length] = bytes[text.length];
    } else if (unit_size(encoding)) {
        is_valid = decode_units(&text, bytes, size, encoding);
    } else if (encoding == NSNonLossyASCIIStringEncoding) {
        is_valid = decode_escapes(&text, bytes, size);
    } else {
        is_valid = size <= NSMaximumStringLength && decode_with_base(&text, bytes, size, encoding);
    }
    return is_valid ? string_create(buffer_text(&text)) : nil;
}

NSString *string_create_from_c(const char *bytes, size_t size)
{
    NSString *string = string_create_utf8(bytes, size);
    return string ? string : string_create_decoding(bytes, size, NSISOLatin1StringEncoding);
}

// MARK: Encoding

enum { LONGEST_SPELLING = 16 };

static size_t write_unit(char *bytes, uint32_t unit, NSStringEncoding encoding)
{
    size_t size = unit_size(encoding);
    for (size_t i = 0; i < size; i++)
        bytes[is_big_endian(encoding) ? size - 1 - i : i] = (char)(unit >> 8 * i);
    return size;
}

static size_t write_escape(char *bytes, unichar unit)
{
    if (unit == '\\')
        return stpcpy(bytes, "\\\\") - bytes;
    bool is_plain = (unit >= ' ' && unit < 0x7f) || unit == '\t' || unit == '\n' || unit == '\r';
    return snprintf(bytes, LONGEST_SPELLING / 2,
                    is_plain       ? "%c"
                    : unit < 0x100 ? "\\%03o"
                                   : "\\u%04x",
                    unit);
}

// Writes one character, and returns its size: 0 if the encoding lacks it.
static size_t spell(char *bytes, UChar32 character, NSStringEncoding encoding)
{
    size_t size = 0;
    if (unit_size(encoding) == 2 || encoding == NSNonLossyASCIIStringEncoding) {
        unichar units[2];
        size_t length = 0;
        U16_APPEND_UNSAFE(units, length, character);
        for (size_t i = 0; i < length; i++)
            size += unit_size(encoding) ? write_unit(bytes + size, units[i], encoding)
                                        : write_escape(bytes + size, units[i]);
    } else if (U_IS_SURROGATE(character)) {
        return 0;
    } else if (unit_size(encoding)) {
        size = write_unit(bytes, character, encoding);
    } else if (encoding == NSUTF8StringEncoding) {
        U8_APPEND_UNSAFE(bytes, size, character);
    } else if (character < (encoding == NSASCIIStringEncoding ? 0x80 : 0x100)) {
        bytes[size++] = (char)character;
    }
    return size;
}

// A lossy conversion tries the letter without its accents, and then writes a question mark.
static size_t spell_roughly(char *bytes, text_t character, NSStringEncoding encoding)
{
    BUFFER(plain);
    fold(&plain, character,
         NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch | NSLiteralSearch);
    size_t size = spell(bytes, text_at(buffer_text(&plain), 0), encoding);
    return size ? size : spell(bytes, '?', encoding);
}

// False if the encoding lacks a character, or the result would be more than `most` bytes.
static bool encode_all_with_base(buffer_t *bytes, const unichar *units, size_t length,
                                 NSStringEncoding encoding, bool is_lossy, size_t most)
{
    unsigned char *encoded = NULL;
    unsigned size = 0;
    bool fits = GSFromUnicode(&encoded, &size, units, length, encoding, NSDefaultMallocZone(),
                              is_lossy ? 0 : GSUniStrict) &&
                size <= most;
    if (fits && size && bytes)
        buffer_append_ascii(bytes, (const char *)encoded, size);
    free(encoded);
    return fits;
}

// Base converts all or nothing, so the longest start that it takes is found by halving.
static size_t encode_with_base(buffer_t *bytes, text_t text, NSStringEncoding encoding,
                               bool is_lossy, size_t most)
{
    BUFFER(widened);
    const unichar *units = text_widen(text, &widened);
    if (encode_all_with_base(bytes, units, text.length, encoding, is_lossy, most))
        return text.length;
    size_t good = 0;
    for (size_t bad = text.length; good + 1 < bad;) {
        size_t middle = (good + bad) / 2, whole = middle - U16_IS_LEAD(units[middle - 1]);
        *(encode_all_with_base(NULL, units, whole, encoding, is_lossy, most) ? &good : &bad) =
            middle;
    }
    good -= good && U16_IS_LEAD(units[good - 1]);
    encode_all_with_base(bytes, units, good, encoding, is_lossy, most);
    return good;
}

size_t encode_text(buffer_t *bytes, text_t text, NSStringEncoding encoding,
                   NSStringEncodingConversionOptions options, size_t most)
{
    encoding = encoding_current_number(encoding);
    bool is_lossy = options & NSStringEncodingConversionAllowLossy;
    if (!text.is_wide && encoding_extends_ascii(encoding)) {
        buffer_append(bytes, text_slice(text, 0, MIN(text.length, most)));
        return MIN(text.length, most);
    }
    if (!unit_size(encoding) && encoding != NSUTF8StringEncoding &&
        encoding != NSASCIIStringEncoding && encoding != NSISOLatin1StringEncoding &&
        encoding != NSNonLossyASCIIStringEncoding)
        return encode_with_base(bytes, text, encoding, is_lossy, most);

    char spelling[LONGEST_SPELLING];
    if (options & NSStringEncodingConversionExternalRepresentation && has_mark(encoding)) {
        if (most < unit_size(encoding))
            return 0;
        buffer_append_ascii(bytes, spelling, write_unit(spelling, 0xfeff, encoding));
        most -= unit_size(encoding);
    }
    size_t done = 0;
    for (size_t next = 0; done < text.length; done = next) {
        size_t size = spell(spelling, text_next(text, &next), encoding);
        if (!size && is_lossy)
            size = spell_roughly(spelling, text_slice(text, done, next), encoding);
        if (!size || size > most)
            break;
        buffer_append_ascii(bytes, spelling, size);
        most -= size;
    }
    return done;
}
