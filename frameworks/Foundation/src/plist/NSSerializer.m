// NSSerializer and NSDeserializer, by which GNUstep's programs keep property lists.

#import "serialized.h"
#import <Foundation/NSSerialization.h>

static bool is_compact, is_uniquing;

static void write_head(NSMutableData *data, unsigned char type, size_t count)
{
    [data appendBytes:&type length:1];
    [data serializeInt:(int)count];
}

static void write_string(NSMutableData *data, NSString *string, NSMutableDictionary *numbers)
{
    NSNumber *number = numbers[string];
    if (number)
        return write_head(data, EARLIER_STRING, [number unsignedIntValue]);
    numbers[string] = @([numbers count]);
    NSUInteger length = [string length];
    utf8_t utf8;
    if (string_get_utf8(string, &utf8) && utf8.size == length) {
        write_head(data, ASCII, length + 1);
        [data appendBytes:utf8.bytes length:length];
        return [data increaseLengthBy:1];
    }
    unichar *units = pooled_memory(length * sizeof *units);
    [string getCharacters:units range:NSMakeRange(0, length)];
    write_head(data, UTF16, length);
    [data appendBytes:units length:length * sizeof *units];
}

// `numbers` is nil unless strings are numbered.
static void write_value(NSMutableData *data, id object, NSMutableDictionary *numbers,
                        unsigned depth)
{
    kind_t kind = serial_kind(object);
    if (kind == KIND_STRING) {
        write_string(data, object, numbers);
    } else if (kind == KIND_DATA) {
        write_head(data, DATA, [object length]);
        [data appendData:object];
    } else if (kind == KIND_DATE || kind == KIND_NUMBER) {
        double real =
            kind == KIND_DATE ? [object timeIntervalSinceReferenceDate] : [object doubleValue];
        [data appendBytes:&(unsigned char){kind == KIND_DATE ? DATE : REAL} length:1];
        [data serializeDataAt:&real ofObjCType:@encode(double) context:nil];
    } else if ((kind == KIND_ARRAY || kind == KIND_DICTIONARY) && depth < SERIAL_MAX_DEPTH) {
        bool has_keys = kind == KIND_DICTIONARY;
        contents_t contents = has_keys ? dictionary_contents(object) : array_contents(object);
        bool is_mutable = [object isKindOfClass:has_keys ? KNOWN_CLASS(NSMutableDictionary)
                                                         : KNOWN_CLASS(NSMutableArray)];
        write_head(data, (has_keys ? DICTIONARY : ARRAY) + is_mutable, contents.count);
        for (size_t i = 0; i < contents.count; i++) {
            if (has_keys)
                write_value(data, contents.keys[i], numbers, SERIAL_MAX_DEPTH);
            write_value(data, contents.values[i], numbers, depth + 1);
        }
    } else {
        [NSException
             raise:NSGenericException
            format:@"A property list cannot have an object of class %@ there", [object class]];
    }
}

@implementation NSSerializer

+ (NSData *)serializePropertyList:(id)list
{
    NSMutableData *data = [NSMutableData data];
    [self serializePropertyList:list intoData:data];
    return data;
}

+ (void)serializePropertyList:(id)list intoData:(NSMutableData *)data
{
    [self serializePropertyList:list
                       intoData:data
                        compact:__atomic_load_n(&is_compact, __ATOMIC_RELAXED)];
}

@end

@implementation NSSerializer (GNUstep)

+ (void)shouldBeCompact:(BOOL)isCompact
{
    __atomic_store_n(&is_compact, isCompact, __ATOMIC_RELAXED);
}

+ (void)serializePropertyList:(id)list intoData:(NSMutableData *)data compact:(BOOL)isCompact
{
    REQUIRE_ARGUMENT(list && data);
    [data appendBytes:&(bool){isCompact} length:1];
    write_value(data, list, isCompact ? [NSMutableDictionary dictionary] : nil, 0);
}

@end

@implementation NSDeserializer

+ (id)deserializePropertyListFromData:(NSData *)data
                             atCursor:(unsigned *)cursor
                    mutableContainers:(BOOL)areMutable
{
    REQUIRE_ARGUMENT(cursor);
    size_t place = *cursor;
    id list = serialized_read(data, &place, areMutable ? NSPropertyListMutableContainers : 0, true,
                              __atomic_load_n(&is_uniquing, __ATOMIC_RELAXED));
    *cursor = (unsigned)place;
    return list;
}

+ (id)deserializePropertyListFromData:(NSData *)data mutableContainers:(BOOL)areMutable
{
    return [self deserializePropertyListFromData:data
                                        atCursor:&(unsigned){0}
                               mutableContainers:areMutable];
}

// A list longer than `length` may be read later, and no caller can tell that it was read at once.
+ (id)deserializePropertyListLazilyFromData:(NSData *)data
                                   atCursor:(unsigned *)cursor
                                     length:(unsigned)length
                          mutableContainers:(BOOL)areMutable
{
    return [self deserializePropertyListFromData:data atCursor:cursor mutableContainers:areMutable];
}

@end

@implementation NSDeserializer (GNUstep)

+ (void)uniquing:(BOOL)isOn
{
    if (isOn)
        GSUniquing(YES);
    __atomic_store_n(&is_uniquing, isOn, __ATOMIC_RELAXED);
}

@end
