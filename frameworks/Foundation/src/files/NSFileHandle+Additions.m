// The methods of NSFileHandle that give errors, its handlers, and the null device.

#import "files.h"
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSFileHandle.h>
#include <dispatch/dispatch.h>
#include <fcntl.h>
#include <objc/runtime.h>
#include <poll.h>
#include <unistd.h>

// A handler and the source that calls it. The source watches a copy of the descriptor, which
// stays valid until the source has let go of it.
@interface GraftFileHandler : NSObject
@property (nonatomic, copy) void (^block)(NSFileHandle *);
@property (nonatomic, retain) dispatch_source_t source;
@end

@implementation GraftFileHandler
- (void)dealloc
{
    if (_source)
        dispatch_source_cancel(_source);
    [_source release];
    [_block release];
    [super dealloc];
}
@end

static char reading_key, writing_key;

static void (^handler_of(NSFileHandle *self, char *key))(NSFileHandle *)
{
    return [[[objc_getAssociatedObject(self, key) block] retain] autorelease];
}

// On Linux a source fires just once for the end of a pipe, and that may be with data still in it.
// The handler is owed a call for as long as it stays, as on a Mac.
static void call_handler(NSFileHandle *self, char *key, int descriptor, dispatch_source_t source)
{
    struct pollfd state = {.fd = descriptor};
    do
        @autoreleasepool {
            void (^current)(NSFileHandle *) = handler_of(self, key);
            if (!current)
                return;
            current(self);
        }
    while (!dispatch_source_testcancel(source) && poll(&state, 1, 0) > 0);
}

static void set_handler(NSFileHandle *self, char *key, void (^block)(NSFileHandle *))
{
    int descriptor = block ? fcntl(self.fileDescriptor, F_DUPFD_CLOEXEC, 0) : -1;
    GraftFileHandler *handler = descriptor < 0 ? nil : [GraftFileHandler new];
    handler.block = block;
    objc_setAssociatedObject(self, key, handler, OBJC_ASSOCIATION_RETAIN);
    if (!handler)
        return;
    dispatch_queue_t queue = dispatch_queue_create("NSFileHandle", DISPATCH_QUEUE_SERIAL);
    dispatch_source_t source = dispatch_source_create(
        key == &reading_key ? DISPATCH_SOURCE_TYPE_READ : DISPATCH_SOURCE_TYPE_WRITE, descriptor, 0,
        queue);
    dispatch_source_set_event_handler(source, ^{
        call_handler(self, key, descriptor, source);
    });
    dispatch_source_set_cancel_handler(source, ^{
        close(descriptor);
    });
    handler.source = source;
    dispatch_resume(source);
    [source release];
    [queue release];
    [handler release];
}

// Base raises straight after the call that failed, so errno still says why.
static BOOL attempt(file_access_t access, NSError **error, void(NS_NOESCAPE ^ work)(void))
{
    errno = 0;
    @try {
        work();
        return YES;
    } @catch (NSException *exception) {
        int number = errno ?: EBADF;
        if (![exception.name isEqual:NSFileHandleOperationException])
            @throw;
        return file_fail(error, number, access, nil);
    }
}

@implementation NSFileHandle (Additions)
@dynamic fileDescriptor, availableData, offsetInFile;

- (void (^)(NSFileHandle *))readabilityHandler
{
    return handler_of(self, &reading_key);
}

- (void)setReadabilityHandler:(void (^)(NSFileHandle *))handler
{
    set_handler(self, &reading_key, handler);
}

- (void (^)(NSFileHandle *))writeabilityHandler
{
    return handler_of(self, &writing_key);
}

- (void)setWriteabilityHandler:(void (^)(NSFileHandle *))handler
{
    set_handler(self, &writing_key, handler);
}

- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error
{
    __block NSData *data = nil;
    attempt(FILE_READING, error, ^{
        data = [self readDataToEndOfFile];
    });
    return data;
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error
{
    __block NSData *data = nil;
    attempt(FILE_READING, error, ^{
        data = [self readDataOfLength:length];
    });
    return data;
}

- (BOOL)writeData:(NSData *)data error:(out NSError **)error
{
    return attempt(FILE_WRITING, error, ^{
        [self writeData:data];
    });
}

- (BOOL)synchronizeAndReturnError:(out NSError **)error
{
    return attempt(FILE_WRITING, error, ^{
        [self synchronizeFile];
    });
}

- (BOOL)closeAndReturnError:(out NSError **)error
{
    return attempt(FILE_WRITING, error, ^{
        [self closeFile];
    });
}

@end

// It has no descriptor, gives nothing and takes anything.
@interface GraftNullFileHandle : NSFileHandle
@end

@implementation GraftNullFileHandle

- (int)fileDescriptor
{
    return -1;
}

- (NSData *)availableData
{
    return [NSData data];
}

- (NSData *)readDataToEndOfFile
{
    return [NSData data];
}

- (NSData *)readDataOfLength:(NSUInteger)length
{
    return [NSData data];
}

- (void)writeData:(NSData *)data
{
}

- (void)synchronizeFile
{
}

- (void)closeFile
{
}

- (unsigned long long)offsetInFile
{
    return 0;
}

- (unsigned long long)seekToEndOfFile
{
    return 0;
}

- (void)seekToFileOffset:(unsigned long long)offset
{
}

- (void)truncateFileAtOffset:(unsigned long long)offset
{
}

- (BOOL)getOffset:(out unsigned long long *)offset error:(out NSError **)error
{
    if (offset)
        *offset = 0;
    return YES;
}

- (BOOL)seekToEndReturningOffset:(out unsigned long long *)offset error:(out NSError **)error
{
    return [self getOffset:offset error:error];
}

- (BOOL)seekToOffset:(unsigned long long)offset error:(out NSError **)error
{
    return YES;
}

- (BOOL)truncateAtOffset:(unsigned long long)offset error:(out NSError **)error
{
    return YES;
}

@end
