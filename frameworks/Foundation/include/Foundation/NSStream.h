// Streams of bytes from and to memory, files and sockets.
#ifndef __NSStream_h_GNUSTEP_BASE_INCLUDE
#define __NSStream_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>

@class NSData, NSError, NSHost, NSInputStream, NSOutputStream, NSRunLoop, NSStream, NSString, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSStreamStatus) {
    NSStreamStatusNotOpen,
    NSStreamStatusOpening,
    NSStreamStatusOpen,
    NSStreamStatusReading,
    NSStreamStatusWriting,
    NSStreamStatusAtEnd,
    NSStreamStatusClosed,
    NSStreamStatusError,
};

typedef NS_OPTIONS(NSUInteger, NSStreamEvent) {
    NSStreamEventNone = 0,
    NSStreamEventOpenCompleted = 1 << 0,
    NSStreamEventHasBytesAvailable = 1 << 1,
    NSStreamEventHasSpaceAvailable = 1 << 2,
    NSStreamEventErrorOccurred = 1 << 3,
    NSStreamEventEndEncountered = 1 << 4,
};

typedef NSString *NSStreamPropertyKey;
typedef NSString *NSStreamSocketSecurityLevel;
typedef NSString *NSStreamSOCKSProxyConfiguration;
typedef NSString *NSStreamSOCKSProxyVersion;

@protocol NSStreamDelegate <NSObject>
@optional
- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event;
@end

@interface NSStream : NSObject
- (void)open;
- (void)close;
@property (nullable, assign) id<NSStreamDelegate> delegate;
@property (readonly) NSStreamStatus streamStatus;
@property (nullable, readonly, copy) NSError *streamError;
- (nullable id)propertyForKey:(NSStreamPropertyKey)key;
- (BOOL)setProperty:(nullable id)value forKey:(NSStreamPropertyKey)key;
- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
+ (void)getStreamsToHost:(NSHost *)host
                    port:(NSInteger)port
             inputStream:(NSInputStream *_Nullable *_Nullable)input
            outputStream:(NSOutputStream *_Nullable *_Nullable)output;
@end

@interface NSStream (NSStreamPairs)
+ (void)getStreamsToHostWithName:(NSString *)name
                            port:(NSInteger)port
                     inputStream:(NSInputStream *_Nullable *_Nullable)input
                    outputStream:(NSOutputStream *_Nullable *_Nullable)output;

/// The ends of a pipe, whose size the kernel rounds up to whole pages.
+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream *_Nullable *_Nullable)input
                         outputStream:(NSOutputStream *_Nullable *_Nullable)output;
@end

@interface NSInputStream : NSStream
+ (nullable instancetype)inputStreamWithData:(NSData *)data;
+ (nullable instancetype)inputStreamWithFileAtPath:(NSString *)path;
+ (nullable instancetype)inputStreamWithURL:(NSURL *)url;
- (instancetype)initWithData:(NSData *)data;
- (nullable instancetype)initWithFileAtPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;
@property (readonly) BOOL hasBytesAvailable;
- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length;
- (BOOL)getBuffer:(uint8_t *_Nullable *_Nonnull)buffer length:(NSUInteger *)length;
@end

@interface NSOutputStream : NSStream
+ (instancetype)outputStreamToMemory;
+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends;
- (instancetype)initToMemory;
- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
- (nullable instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends;
@property (readonly) BOOL hasSpaceAvailable;
- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)length;
@end

/// Nil unless the URL is a file's.
@interface NSOutputStream (NSURLStreams)
+ (nullable instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends;
- (nullable instancetype)initWithURL:(NSURL *)url append:(BOOL)appends;
@end

FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey,
    NSStreamFileCurrentOffsetKey, NSStreamSocketSecurityLevelKey,
    NSStreamSOCKSProxyConfigurationKey;
FOUNDATION_EXPORT NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNone,
    NSStreamSocketSecurityLevelSSLv2, NSStreamSocketSecurityLevelSSLv3,
    NSStreamSocketSecurityLevelTLSv1, NSStreamSocketSecurityLevelNegotiatedSSL;
FOUNDATION_EXPORT NSStreamSOCKSProxyConfiguration const NSStreamSOCKSProxyHostKey,
    NSStreamSOCKSProxyPortKey, NSStreamSOCKSProxyUserKey, NSStreamSOCKSProxyPasswordKey,
    NSStreamSOCKSProxyVersionKey;
FOUNDATION_EXPORT NSStreamSOCKSProxyVersion const NSStreamSOCKSProxyVersion4,
    NSStreamSOCKSProxyVersion5;
FOUNDATION_EXPORT NSString *const NSStreamSocketSSLErrorDomain, *const NSStreamSOCKSErrorDomain;

NS_ASSUME_NONNULL_END

#import <GNUstepBase/NSStream+GNUstepBase.h>

#endif
