// Property lists: arrays, dictionaries, strings, numbers, dates and data, as bytes.

#import <Foundation/NSObject.h>

@class NSData, NSError, NSInputStream, NSOutputStream, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSPropertyListMutabilityOptions) {
    NSPropertyListImmutable = 0,
    NSPropertyListMutableContainers = 1,
    NSPropertyListMutableContainersAndLeaves = 2,
};

typedef NS_ENUM(NSUInteger, NSPropertyListFormat) {
    NSPropertyListOpenStepFormat = 1,
    NSPropertyListXMLFormat_v1_0 = 100,
    NSPropertyListBinaryFormat_v1_0 = 200,
    // OpenStep's format with numbers and dates, and NSSerializer's. A Mac has neither.
    NSPropertyListGNUstepFormat = 1000,
    NSPropertyListGNUstepBinaryFormat = 1001,
};

typedef NSPropertyListMutabilityOptions NSPropertyListReadOptions;
typedef NSUInteger NSPropertyListWriteOptions;

@interface NSPropertyListSerialization : NSObject
+ (nullable id)propertyListWithData:(NSData *)data
                            options:(NSPropertyListReadOptions)options
                             format:(nullable NSPropertyListFormat *)format
                              error:(out NSError **)error;
+ (nullable id)propertyListWithStream:(NSInputStream *)stream
                              options:(NSPropertyListReadOptions)options
                               format:(nullable NSPropertyListFormat *)format
                                error:(out NSError **)error;

// No options for writing are defined: pass 0.
+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format;
+ (nullable NSData *)dataWithPropertyList:(id)list
                                   format:(NSPropertyListFormat)format
                                  options:(NSPropertyListWriteOptions)options
                                    error:(out NSError **)error;
// The number of bytes written, or 0 on an error.
+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(out NSError **)error;

+ (nullable id)propertyListFromData:(NSData *)data
                   mutabilityOption:(NSPropertyListMutabilityOptions)options
                             format:(nullable NSPropertyListFormat *)format
                   errorDescription:(out NSString *_Nullable *_Nullable)description;
+ (nullable NSData *)dataFromPropertyList:(id)list
                                   format:(NSPropertyListFormat)format
                         errorDescription:(out NSString *_Nullable *_Nullable)description;
@end

NS_ASSUME_NONNULL_END
