// What Base's streams lack.

#import <Foundation/NSHost.h>
#import <Foundation/NSStream.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

// Base keeps a stream's descriptor under this name.
@interface NSStream (Private)
- (void *)_loopID;
- (void)_setStatus:(NSStreamStatus)status;
@end

static BOOL seek(NSStream *stream, NSNumber *offset)
{
    NSStreamStatus status = stream.streamStatus;
    if ((status != NSStreamStatusOpen && status != NSStreamStatusAtEnd) ||
        lseek((int)(intptr_t)[stream _loopID], offset.longLongValue, SEEK_SET) < 0)
        return NO;
    [stream _setStatus:NSStreamStatusOpen];
    return YES;
}

@implementation NSStream (NSStreamPairs)

+ (void)getStreamsToHostWithName:(NSString *)name
                            port:(NSInteger)port
                     inputStream:(NSInputStream **)input
                    outputStream:(NSOutputStream **)output
{
    // Base would take no host for this machine.
    NSHost *host = [NSHost hostWithName:name];
    NSInputStream *reader = nil;
    NSOutputStream *writer = nil;
    if (host)
        [self getStreamsToHost:host
                          port:port
                   inputStream:input ? &reader : NULL
                  outputStream:output ? &writer : NULL];
    if (input)
        *input = reader;
    if (output)
        *output = writer;
}

+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream **)input
                         outputStream:(NSOutputStream **)output
{
    NSOutputStream *writer;
    [self pipeWithInputStream:input outputStream:&writer];
    fcntl((int)(intptr_t)[writer _loopID], F_SETPIPE_SZ, (int)MIN(size, (NSUInteger)INT_MAX));
    if (output)
        *output = writer;
}

@end

@interface GSFileInputStream : NSInputStream
@end

@interface GSFileOutputStream : NSOutputStream
@end

// A file's stream can be moved once it is open.
#define SEEKING(Stream) \
    @implementation Stream (Seeking) \
    -(BOOL)setProperty : (id)value forKey : (NSStreamPropertyKey)key \
    { \
        return [key isEqual:NSStreamFileCurrentOffsetKey] ? seek(self, value) \
                                                          : [super setProperty:value forKey:key]; \
    } \
    @end

SEEKING(GSFileInputStream)
SEEKING(GSFileOutputStream)

@implementation NSOutputStream (NSURLStreams)

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends
{
    return [[[self alloc] initWithURL:url append:appends] autorelease];
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends
{
    if (url.isFileURL)
        return [self initToFileAtPath:url.path append:appends];
    [self release];
    return nil;
}

@end
