// Descriptions of collections, in a Mac's layout. A nested collection's text begins with its own
// indentation, after that of the line, which is why it looks as it does.

#import "collections.h"
#import <Foundation/NSOrderedSet.h>

static void append_indent(NSMutableString *text, NSUInteger level)
{
    while (level--)
        [text appendString:@"    "];
}

static bool is_letter_or_digit(unichar unit)
{
    return (unit >= '0' && unit <= '9') || ((unit | 32) >= 'a' && (unit | 32) <= 'z');
}

static void append_quoted(NSMutableString *text, NSString *string, bool always)
{
    NSUInteger length = [string length], plain = 0;
    while (plain < length && is_letter_or_digit([string characterAtIndex:plain]))
        plain++;
    if (length && plain == length && !always)
        return [text appendString:string];
    // An escape takes at most six bytes, and snprintf one more.
    char *bytes = resize_array_or_raise(NULL, length + 1, 6), *end = bytes;
    *end++ = '"';
    for (NSUInteger i = 0; i < length; i++) {
        static const char escaped[] = "\a\b\f\n\t\v\"\\", letters[] = "abfntv\"\\";
        unichar unit = [string characterAtIndex:i];
        const char *escape = unit && unit < 128 ? strchr(escaped, unit) : NULL;
        if (escape)
            end += snprintf(end, 3, "\\%c", letters[escape - escaped]);
        else if (unit >= 128)
            end += snprintf(end, 7, "\\U%04x", unit);
        else
            *end++ = (char)unit;
    }
    *end++ = '"';
    SCOPED NSString *quoted = string_create_utf8(bytes, end - bytes);
    free(bytes);
    [text appendString:quoted];
}

NSString *describe_string(NSString *string)
{
    NSMutableString *text = [NSMutableString string];
    append_quoted(text, string, false);
    return text;
}

// A set shows an element's description as it is, where the others put it in quotes.
typedef enum { IN_ARRAY, IN_DICTIONARY, IN_SET } place_t;

static void append_element(NSMutableString *text, id object, id locale, NSUInteger level,
                           place_t place)
{
    if ([object isKindOfClass:[NSString class]])
        return append_quoted(text, object, false);
    bool is_set =
        [object isKindOfClass:[NSSet class]] || [object isKindOfClass:[NSOrderedSet class]];
    if (!(is_set && place == IN_DICTIONARY) &&
        [object respondsToSelector:@selector(descriptionWithLocale:indent:)])
        return [text appendString:[object descriptionWithLocale:locale indent:level] ?: @"(null)"];
    bool is_local = locale && [object respondsToSelector:@selector(descriptionWithLocale:)];
    NSString *description =
        (is_local ? [object descriptionWithLocale:locale] : [object description]) ?: @"(null)";
    if (place == IN_SET || [object isKindOfClass:[NSData class]])
        [text appendString:description];
    else
        append_quoted(text, description, false);
}

static NSString *describe_list(id<NSFastEnumeration> list, id locale, NSUInteger level,
                               place_t place)
{
    NSMutableString *text = [NSMutableString string];
    append_indent(text, level);
    [text appendString:place == IN_SET ? @"{(" : @"("];
    NSString *separator = @"\n";
    for (id object in list) {
        [text appendString:separator];
        append_indent(text, level + 1);
        append_element(text, object, locale, level + 1, place);
        separator = @",\n";
    }
    [text appendString:@"\n"];
    append_indent(text, level);
    [text appendString:place == IN_SET ? @")}" : @")"];
    return text;
}

NSString *describe_array(NSArray *array, id locale, NSUInteger level)
{
    return describe_list(array, locale, level, IN_ARRAY);
}

NSString *describe_set(id<NSFastEnumeration> set, id locale, NSUInteger level)
{
    return describe_list(set, locale, level, IN_SET);
}

static NSArray *keys_in_order(NSDictionary *dictionary)
{
    NSArray *keys = [dictionary allKeys];
    for (id key in keys)
        if (![key isKindOfClass:[NSString class]])
            return keys;
    return [keys sortedArrayUsingSelector:@selector(compare:)];
}

NSString *describe_dictionary(NSDictionary *dictionary, id locale, NSUInteger level)
{
    NSMutableString *text = [NSMutableString string];
    append_indent(text, level);
    [text appendString:@"{\n"];
    for (id key in keys_in_order(dictionary)) {
        append_indent(text, level + 1);
        append_element(text, key, locale, level + 1, IN_DICTIONARY);
        [text appendString:@" = "];
        append_element(text, [dictionary objectForKey:key], locale, level + 1, IN_DICTIONARY);
        [text appendString:@";\n"];
    }
    append_indent(text, level);
    [text appendString:@"}"];
    return text;
}

NSString *describe_as_strings_file(NSDictionary *dictionary)
{
    NSMutableString *text = [NSMutableString string];
    for (id key in keys_in_order(dictionary)) {
        append_quoted(text, [key description], true);
        [text appendString:@" = "];
        append_quoted(text, [[dictionary objectForKey:key] description], true);
        [text appendString:@";\n"];
    }
    return text;
}
