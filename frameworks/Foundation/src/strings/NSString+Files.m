// Strings read from and written to files and URLs. A source is either a path or an NSURL.

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSURL.h>

#import "strings/concrete.h"
#import "strings/encoding.h"

static NSError *encoding_error(NSInteger code, id source, NSStringEncoding encoding)
{
    NSMutableDictionary *info = [NSMutableDictionary dictionary];
    info[[source isKindOfClass:[NSURL class]] ? NSURLErrorKey : NSFilePathErrorKey] = source;
    if (encoding)
        info[NSStringEncodingErrorKey] = @(encoding);
    return [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
}

static NSData *read_data(id source, NSError **error)
{
    return [source isKindOfClass:[NSURL class]]
               ? [NSData dataWithContentsOfURL:source options:0 error:error]
               : [NSData dataWithContentsOfFile:source options:0 error:error];
}

static id init_in_encoding(id self, id source, NSStringEncoding encoding, NSError **error)
{
    NSData *data = read_data(source, error);
    NSString *string = data ? string_create_decoding([data bytes], [data length], encoding) : nil;
    if (data && !string && error)
        *error =
            encoding_error(NSFileReadInapplicableStringEncodingError, source, (uint32_t)encoding);
    return string_adopt(self, string);
}

// The encoding is what a byte order mark says, and otherwise UTF-8.
static NSString *create_by_mark(NSData *data, NSStringEncoding *encoding)
{
    *encoding = encoding_of_mark([data bytes], [data length]);
    if (!*encoding)
        *encoding = NSUTF8StringEncoding;
    return data ? string_create_decoding([data bytes], [data length], *encoding) : nil;
}

static id init_by_mark(id self, id source, NSStringEncoding *used, NSError **error,
                       const void *caller)
{
    NSData *data = read_data(source, error);
    NSStringEncoding encoding;
    NSString *string = create_by_mark(data, &encoding);
    if (data && !string && error)
        *error = encoding_error(NSFileReadUnknownStringEncodingError, source, 0);
    if (string && used) // the low half comes first
        memcpy(used, &encoding,
               encoding_is_narrow_for(caller) ? sizeof(uint32_t) : sizeof encoding);
    return string_adopt(self, string);
}

static id init_in_any_encoding(id self, id source)
{
    NSData *data = source ? read_data(source, NULL) : nil;
    NSString *string = create_by_mark(data, &(NSStringEncoding){0});
    return string_adopt(self, data && !string ? string_create_from_c([data bytes], [data length])
                                              : string);
}

static BOOL write_string(NSString *string, id destination, BOOL atomically,
                         NSStringEncoding encoding, NSError **error)
{
    NSData *data = [string dataUsingEncoding:encoding];
    if (!data && error)
        *error = encoding_error(NSFileWriteInapplicableStringEncodingError, destination,
                                (uint32_t)encoding);
    NSDataWritingOptions options = atomically ? NSDataWritingAtomic : 0;
    return [destination isKindOfClass:[NSURL class]]
               ? [data writeToURL:destination options:options error:error]
               : [data writeToFile:destination options:options error:error];
}

@implementation NSString (Files)

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSStringEncoding)encoding
                                   error:(NSError **)error
{
    return [[[self alloc] initWithContentsOfFile:path encoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                               encoding:(NSStringEncoding)encoding
                                  error:(NSError **)error
{
    return [[[self alloc] initWithContentsOfURL:url encoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)encoding
                                   error:(NSError **)error
{
    return [init_by_mark([self alloc], path, encoding, error, __builtin_return_address(0))
        autorelease];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                           usedEncoding:(NSStringEncoding *)encoding
                                  error:(NSError **)error
{
    return
        [init_by_mark([self alloc], url, encoding, error, __builtin_return_address(0)) autorelease];
}

+ (id)stringWithContentsOfFile:(NSString *)path
{
    return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (id)stringWithContentsOfURL:(NSURL *)url
{
    return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error
{
    return init_in_encoding(self, path, encoding, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error
{
    return init_in_encoding(self, url, encoding, error);
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)encoding
                                 error:(NSError **)error
{
    return init_by_mark(self, path, encoding, error, __builtin_return_address(0));
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                         usedEncoding:(NSStringEncoding *)encoding
                                error:(NSError **)error
{
    return init_by_mark(self, url, encoding, error, __builtin_return_address(0));
}

- (id)initWithContentsOfFile:(NSString *)path
{
    return init_in_any_encoding(self, path);
}

- (id)initWithContentsOfURL:(NSURL *)url
{
    return init_in_any_encoding(self, url);
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error
{
    return write_string(self, path, atomically, encoding, error);
}

- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)atomically
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error
{
    return write_string(self, url, atomically, encoding, error);
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically
{
    return write_string(self, path, atomically, NSUTF8StringEncoding, NULL);
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically
{
    return write_string(self, url, atomically, NSUTF8StringEncoding, NULL);
}

@end
