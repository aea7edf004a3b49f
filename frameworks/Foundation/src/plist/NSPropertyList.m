// NSPropertyListSerialization, which picks the format, and the collections' files.

#import "plist.h"
#import <Foundation/NSSerialization.h>
#import <Foundation/NSURL.h>

static bool is_xml(NSData *utf8)
{
    scanner_t scanner = scanner_make(utf8, 0);
    scanner_skip_spaces(&scanner);
    static const char *const starts[] = {"<?", "<!", "<plist", "<dict", "<array", "<string"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (scanner_sees(&scanner, starts[i]))
            return true;
    return false;
}

// Text of single bytes, converted if its XML declaration names an encoding that we know.
static NSData *as_declared(NSData *text)
{
    static const struct {
        const char *name;
        NSStringEncoding encoding;
    } encodings[] = {
        {"ISO-8859-1", NSISOLatin1StringEncoding},
        {"windows-1252", NSWindowsCP1252StringEncoding},
        {"macintosh", NSMacOSRomanStringEncoding},
    };
    char head[128] = "", name[32];
    [text getBytes:head length:sizeof head - 1];
    const char *attribute = strncmp(head, "<?xml", 5) == 0 ? strstr(head, "encoding=") : NULL;
    if (attribute && sscanf(attribute, "encoding=%*1[\"']%31[^\"']", name) == 1)
        for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++)
            if (strcasecmp(name, encodings[i].name) == 0)
                return [[[[NSString alloc] initWithData:text encoding:encodings[i].encoding]
                    autorelease] dataUsingEncoding:NSUTF8StringEncoding];
    return text;
}

static NSString *reason_of(NSError *error)
{
    return [[error userInfo] objectForKey:@"NSDebugDescription"];
}

static NSData *write_list(id list, NSPropertyListFormat format, bool is_exact, NSError **error)
{
    switch (format) {
    case NSPropertyListBinaryFormat_v1_0:
        return plist_write_binary(list, error);
    case NSPropertyListGNUstepBinaryFormat:
        return plist_write_binary(list, error) ? [NSSerializer serializePropertyList:list] : nil;
    case NSPropertyListXMLFormat_v1_0:
    case NSPropertyListOpenStepFormat:
    case NSPropertyListGNUstepFormat:
        return plist_write_text(list, format, is_exact, error);
    }
    return serial_fail(error, NSPropertyListWriteStreamError,
                       @"Unknown format of property list: %lu", format);
}

@implementation NSPropertyListSerialization

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(out NSError **)error
{
    NSPropertyListFormat ignored;
    format = format ?: &ignored;
    size_t size = [data length];
    if (!size)
        return serial_fail(error, NSPropertyListReadCorruptError,
                           @"Cannot parse a NULL or zero-length data");
    const char *bytes = [data bytes];
    if (size >= 8 && memcmp(bytes, "bplist0", 7) == 0) {
        *format = NSPropertyListBinaryFormat_v1_0;
        return plist_read_binary(data, options, error);
    }
    if (plist_is_serialized(data)) {
        *format = NSPropertyListGNUstepBinaryFormat;
        return plist_read_serialized(data, options, error);
    }
    NSData *utf8 = serial_utf8(data);
    if (utf8 == data)
        utf8 = as_declared(data);
    if (!utf8)
        return serial_fail(error, NSPropertyListReadCorruptError,
                           @"The text does not fit its encoding.");
    *format = NSPropertyListXMLFormat_v1_0;
    return is_xml(utf8) ? plist_read_xml(utf8, options, error)
                        : plist_read_openstep(utf8, options, format, error);
}

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(out NSError **)error
{
    NSData *data = serial_read_stream(stream, error);
    return data ? [self propertyListWithData:data options:options format:format error:error] : nil;
}

+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format
{
    @autoreleasepool {
        return write_list(list, format, true, NULL) != nil;
    }
}

+ (NSData *)dataWithPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)options
                           error:(out NSError **)error
{
    return write_list(list, format, false, error);
}

+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(out NSError **)error
{
    return serial_write_stream(
        stream, [self dataWithPropertyList:list format:format options:options error:error], error);
}

+ (id)propertyListFromData:(NSData *)data
          mutabilityOption:(NSPropertyListMutabilityOptions)options
                    format:(NSPropertyListFormat *)format
          errorDescription:(out NSString **)description
{
    NSError *error = nil;
    id list = [self propertyListWithData:data options:options format:format error:&error];
    if (description)
        *description = list ? nil : reason_of(error);
    return list;
}

+ (NSData *)dataFromPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                errorDescription:(out NSString **)description
{
    NSError *error = nil;
    NSData *data = [self dataWithPropertyList:list format:format options:0 error:&error];
    if (description)
        *description = reason_of(error);
    return data;
}

@end

// MARK: What Base's sources and tools call

id GSPropertyListFromStringsFormat(NSString *string)
{
    NSError *error = nil;
    NSPropertyListFormat format;
    id list = plist_read_openstep([string dataUsingEncoding:NSUTF8StringEncoding],
                                  NSPropertyListMutableContainers, &format, &error);
    if (![list isKindOfClass:[NSDictionary class]])
        [NSException raise:@"NSParseErrorException"
                    format:@"%@", reason_of(error) ?: @"The text is not a strings file."];
    return list;
}

// Appends the object's text to `*text`, which it makes if that is nil. Layout is not the caller's
// to choose here.
void GSPropertyListMake(id object, NSDictionary *locale, BOOL isXML, BOOL isDescription,
                        unsigned step, id *text)
{
    NSPropertyListFormat format = isDescription ? NSPropertyListOpenStepFormat
                                  : isXML       ? NSPropertyListXMLFormat_v1_0
                                                : NSPropertyListGNUstepFormat;
    NSData *data = plist_write_text(object, format, false, NULL);
    SCOPED NSString *written =
        data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
    *text = *text ?: [NSMutableString string];
    [*text appendString:written ?: [object description] ?: @"nil"];
}

// MARK: Files

// Nil unless the data is a list of that class. A mutable collection gets mutable parts.
// As on a Mac, its containers are mutable whichever class was asked, and programs rely on that.
static id list_in(NSData *data, Class cls, NSError **error)
{
    id list =
        data ? [NSPropertyListSerialization propertyListWithData:data
                                                         options:NSPropertyListMutableContainers
                                                          format:NULL
                                                           error:error]
             : nil;
    return !list || [list isKindOfClass:cls] ? list
                                             : serial_fail(error, NSFileReadCorruptFileError,
                                                           @"The property list is not an %@.", cls);
}

static id init_from(id self, NSData *data, NSError **error)
{
    bool is_array = [self isKindOfClass:[NSArray class]];
    id list = list_in(data, is_array ? KNOWN_CLASS(NSArray) : KNOWN_CLASS(NSDictionary), error);
    if (list && class_getImageName([self class]) == class_getImageName([list class])) {
        [self release];
        return [list retain];
    }
    if (list)
        return is_array ? [self initWithArray:list] : [self initWithDictionary:list];
    [self release];
    return nil;
}

static NSData *data_at_path(NSString *path)
{
    return path ? [NSData dataWithContentsOfFile:path] : nil;
}

static NSData *data_at_url(NSURL *url, NSError **error)
{
    return url ? [NSData dataWithContentsOfURL:url options:0 error:error]
               : serial_fail(error, NSFileReadInvalidFileNameError, @"The URL is nil.");
}

static NSData *as_xml(id list, NSError **error)
{
    return plist_write_text(list, NSPropertyListXMLFormat_v1_0, true, error);
}

// clang-format off
#define FILE_METHODS(name) \
    + (instancetype)name##WithContentsOfFile:(NSString *)path \
    { \
        return [[[self alloc] initWithContentsOfFile:path] autorelease]; \
    } \
    + (instancetype)name##WithContentsOfURL:(NSURL *)url \
    { \
        return [[[self alloc] initWithContentsOfURL:url] autorelease]; \
    } \
    + (instancetype)name##WithContentsOfURL:(NSURL *)url error:(NSError **)error \
    { \
        return [[[self alloc] initWithContentsOfURL:url error:error] autorelease]; \
    } \
    - (instancetype)initWithContentsOfFile:(NSString *)path \
    { \
        return init_from(self, data_at_path(path), NULL); \
    } \
    - (instancetype)initWithContentsOfURL:(NSURL *)url \
    { \
        return init_from(self, data_at_url(url, NULL), NULL); \
    } \
    - (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error \
    { \
        return init_from(self, data_at_url(url, error), error); \
    } \
    - (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically \
    { \
        return [as_xml(self, NULL) writeToFile:path atomically:atomically]; \
    } \
    - (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically \
    { \
        return [as_xml(self, NULL) writeToURL:url atomically:atomically]; \
    } \
    - (BOOL)writeToURL:(NSURL *)url error:(NSError **)error \
    { \
        return [as_xml(self, error) writeToURL:url options:NSDataWritingAtomic error:error]; \
    }

@implementation NSArray (NSPropertyListFiles)
FILE_METHODS(array)
@end

@implementation NSDictionary (NSPropertyListFiles)
FILE_METHODS(dictionary)
@end
// clang-format on
