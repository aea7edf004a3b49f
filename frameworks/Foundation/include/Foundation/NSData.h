// Bytes as an object.
#ifndef __NSData_h_GNUSTEP_BASE_INCLUDE
#define __NSData_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>
#import <Foundation/NSSerialization.h>

@class NSError, NSString, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSDataReadingOptions) {
    NSDataReadingMappedIfSafe = 1 << 0,
    NSDataReadingUncached = 1 << 1,
    NSDataReadingMappedAlways = 1 << 3,
    NSDataReadingMapped = NSDataReadingMappedIfSafe,
    NSMappedRead = NSDataReadingMapped,
    NSUncachedRead = NSDataReadingUncached,
};

typedef NS_OPTIONS(NSUInteger, NSDataWritingOptions) {
    NSDataWritingAtomic = 1 << 0,
    NSDataWritingWithoutOverwriting = 1 << 1,
    NSAtomicWrite = NSDataWritingAtomic,
};

typedef NS_OPTIONS(NSUInteger, NSDataSearchOptions) {
    NSDataSearchBackwards = 1 << 0,
    NSDataSearchAnchored = 1 << 1,
};

typedef NS_OPTIONS(NSUInteger, NSDataBase64EncodingOptions) {
    NSDataBase64Encoding64CharacterLineLength = 1 << 0,
    NSDataBase64Encoding76CharacterLineLength = 1 << 1,
    NSDataBase64EncodingEndLineWithCarriageReturn = 1 << 4,
    NSDataBase64EncodingEndLineWithLineFeed = 1 << 5,
};

typedef NS_OPTIONS(NSUInteger, NSDataBase64DecodingOptions) {
    NSDataBase64DecodingIgnoreUnknownCharacters = 1 << 0,
};

typedef void (^GSDataDeallocatorBlock)(void *bytes, NSUInteger length);

// A subclass implements -length and -bytes.
@interface NSData : NSObject <NSCopying, NSMutableCopying, NSSecureCoding>

@property (readonly) NSUInteger length;
@property (readonly) const void *bytes NS_RETURNS_INNER_POINTER;
@property (readonly, copy) NSString *description;

+ (instancetype)data;
+ (instancetype)dataWithData:(NSData *)data;
+ (instancetype)dataWithBytes:(nullable const void *)bytes length:(NSUInteger)length;
+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length;
+ (instancetype)dataWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree;
- (instancetype)initWithData:(NSData *)data;
- (instancetype)initWithBytes:(nullable const void *)bytes length:(NSUInteger)length;
- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length;
- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)shouldFree;
- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(nullable GSDataDeallocatorBlock)deallocator;

- (void)getBytes:(void *)buffer;
- (void)getBytes:(void *)buffer length:(NSUInteger)length;
- (void)getBytes:(void *)buffer range:(NSRange)range;
- (BOOL)isEqualToData:(NSData *)other;
- (NSData *)subdataWithRange:(NSRange)range;
- (NSRange)rangeOfData:(NSData *)wanted options:(NSDataSearchOptions)options range:(NSRange)range;
- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *bytes, NSRange range,
                                                           BOOL *stop))block;

@end

@interface NSData (Files)
+ (nullable instancetype)dataWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)dataWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)dataWithContentsOfFile:(NSString *)path
                                        options:(NSDataReadingOptions)options
                                          error:(NSError **)error;
+ (nullable instancetype)dataWithContentsOfURL:(NSURL *)url
                                       options:(NSDataReadingOptions)options
                                         error:(NSError **)error;
+ (nullable id)dataWithContentsOfMappedFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path
                                        options:(NSDataReadingOptions)options
                                          error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url
                                       options:(NSDataReadingOptions)options
                                         error:(NSError **)error;
- (nullable id)initWithContentsOfMappedFile:(NSString *)path;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically;
- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error;
@end

@interface NSData (Base64)
- (nullable instancetype)initWithBase64EncodedString:(NSString *)string
                                             options:(NSDataBase64DecodingOptions)options;
- (nullable instancetype)initWithBase64EncodedData:(NSData *)data
                                           options:(NSDataBase64DecodingOptions)options;
- (nullable id)initWithBase64Encoding:(NSString *)string;
- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options;
- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options;
- (NSString *)base64Encoding;
@end

// A subclass also implements -mutableBytes and -setLength:.
@interface NSMutableData : NSData

@property (readonly) void *mutableBytes NS_RETURNS_INNER_POINTER;
@property NSUInteger length;

+ (nullable instancetype)dataWithCapacity:(NSUInteger)capacity;
+ (nullable instancetype)dataWithLength:(NSUInteger)length;
- (nullable instancetype)initWithCapacity:(NSUInteger)capacity;
- (nullable instancetype)initWithLength:(NSUInteger)length;

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length;
- (void)appendData:(NSData *)other;
- (void)increaseLengthBy:(NSUInteger)extra;
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes;
- (void)replaceBytesInRange:(NSRange)range
                  withBytes:(nullable const void *)bytes
                     length:(NSUInteger)length;
- (void)resetBytesInRange:(NSRange)range;
- (void)setData:(NSData *)data;

// GNUstep's: how many bytes there is room for. Less than the length cuts the data.
- (NSUInteger)capacity;
- (id)setCapacity:(NSUInteger)capacity;

@end

// OpenStep's: C values in big-endian order, as NSArchiver writes them.
@interface NSData (Serialization)
- (void)deserializeBytes:(void *)buffer length:(unsigned)length atCursor:(unsigned *)cursor;
- (void)deserializeDataAt:(void *)value
               ofObjCType:(const char *)type
                 atCursor:(unsigned *)cursor
                  context:(nullable id<NSObjCTypeSerializationCallBack>)context;
- (unsigned)deserializeAlignedBytesLengthAtCursor:(unsigned *)cursor;
- (int)deserializeIntAtCursor:(unsigned *)cursor;
- (int)deserializeIntAtIndex:(unsigned)index;
- (void)deserializeInts:(int *)values count:(unsigned)count atCursor:(unsigned *)cursor;
- (void)deserializeInts:(int *)values count:(unsigned)count atIndex:(unsigned)index;
- (void)deserializeTypeTag:(unsigned char *)tag
               andCrossRef:(unsigned *)reference
                  atCursor:(unsigned *)cursor;
@end

@interface NSMutableData (Serialization)
- (void)serializeDataAt:(const void *)value
             ofObjCType:(const char *)type
                context:(nullable id<NSObjCTypeSerializationCallBack>)context;
- (void)serializeAlignedBytesLength:(unsigned)length;
- (void)serializeInt:(int)value;
- (void)serializeInt:(int)value atIndex:(unsigned)index;
- (void)serializeInts:(int *)values count:(unsigned)count;
- (void)serializeInts:(int *)values count:(unsigned)count atIndex:(unsigned)index;
- (void)serializeTypeTag:(unsigned char)tag;
- (void)serializeTypeTag:(unsigned char)tag andCrossRef:(unsigned)reference;
@end

// It begins with one access open, and can be discarded once none is.
@interface NSPurgeableData : NSMutableData <NSDiscardableContent>
@end

// GNUstep's: bytes in a System V segment, which goes when its last user does.
@interface NSData (SharedMemory)
+ (nullable id)dataWithSharedBytes:(nullable const void *)bytes length:(NSUInteger)length;
+ (nullable id)dataWithShmID:(int)segment length:(NSUInteger)length;
- (int)shmID;
@end

NS_ASSUME_NONNULL_END

#if !NO_GNUSTEP
#  import <GNUstepBase/NSData+GNUstepBase.h>
#endif

#endif
