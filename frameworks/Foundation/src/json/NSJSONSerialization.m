// The methods of NSJSONSerialization.

#import "json.h"

@implementation NSJSONSerialization

+ (id)JSONObjectWithData:(NSData *)data
                 options:(NSJSONReadingOptions)options
                   error:(NSError **)error
{
    REQUIRE(data, @"data parameter is nil");
    return json_read(data, options, error);
}

+ (id)JSONObjectWithStream:(NSInputStream *)stream
                   options:(NSJSONReadingOptions)options
                     error:(NSError **)error
{
    REQUIRE(stream, @"stream parameter is nil");
    NSData *data = serial_read_stream(stream, error);
    return data ? json_read(data, options, error) : nil;
}

+ (BOOL)isValidJSONObject:(id)object
{
    @autoreleasepool {
        NSString *misuse;
        return json_write(object, 0, &misuse, NULL) != nil;
    }
}

+ (NSData *)dataWithJSONObject:(id)object
                       options:(NSJSONWritingOptions)options
                         error:(NSError **)error
{
    REQUIRE(object, @"value parameter is nil");
    NSString *misuse;
    NSData *data = json_write(object, options, &misuse, error);
    REQUIRE(!misuse, @"%@", misuse);
    return data;
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error
{
    REQUIRE(stream, @"stream parameter is nil");
    return serial_write_stream(stream, [self dataWithJSONObject:object options:options error:error],
                               error);
}

@end
