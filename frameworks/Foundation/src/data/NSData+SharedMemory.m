// GNUstep's data in System V shared memory. A segment is marked for removal as soon as it is made:
// Linux lets others attach to it until its last user has gone.

#import <Foundation/NSData.h>
#include <sys/shm.h>

#import "support/errors.h"

@interface NSMutableDataShared : NSMutableData
@end

@implementation NSMutableDataShared {
    char *_bytes;
    NSUInteger _length, _capacity;
    int _segment;
}

// Leaves the old segment, with a copy of what it held. False if the new one cannot be had.
- (bool)moveToSegment:(int)segment
{
    struct shmid_ds status;
    char *bytes = shmctl(segment, IPC_STAT, &status) == 0 ? shmat(segment, NULL, 0) : (char *)-1;
    if (bytes == (char *)-1)
        return false;
    if (_bytes) {
        memcpy(bytes, _bytes, _length);
        shmdt(_bytes);
    }
    _bytes = bytes;
    _capacity = status.shm_segsz;
    _segment = segment;
    return true;
}

- (instancetype)initWithShmID:(int)segment length:(NSUInteger)length
{
    if ([self moveToSegment:segment] && length <= _capacity) {
        _length = length;
        return self;
    }
    [self release];
    return nil;
}

- (void)dealloc
{
    if (_bytes)
        shmdt(_bytes);
    [super dealloc];
}

- (int)shmID
{
    return _bytes ? _segment : -1;
}

- (void *)mutableBytes
{
    return _bytes;
}

- (NSUInteger)length
{
    return _length;
}

- (void)setLength:(NSUInteger)length
{
    if (length > _capacity) {
        int segment = shmget(IPC_PRIVATE, MAX(length, 2 * _capacity), IPC_CREAT | 0644);
        bool has_moved = [self moveToSegment:segment];
        shmctl(segment, IPC_RMID, NULL);
        if (!has_moved)
            raise_for_no_memory(length);
    }
    if (length > _length)
        memset(_bytes + _length, 0, length - _length);
    _length = length;
}

@end

@implementation NSData (SharedMemory)

+ (id)dataWithSharedBytes:(const void *)bytes length:(NSUInteger)length
{
    return [NSMutableDataShared dataWithBytes:bytes length:length];
}

+ (id)dataWithShmID:(int)segment length:(NSUInteger)length
{
    return [[[NSMutableDataShared alloc] initWithShmID:segment length:length] autorelease];
}

- (int)shmID
{
    return -1;
}

@end
