// Mutable data that gives up its bytes when asked to, unless someone is using them.

#import <Foundation/NSData.h>

#import "support/errors.h"

@implementation NSPurgeableData {
    NSMutableData *_contents; // nil once they are discarded
    NSUInteger _accesses;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    _contents = [[NSMutableData alloc] initWithCapacity:capacity];
    _accesses = 1;
    return self;
}

- (instancetype)init
{
    return [self initWithCapacity:0];
}

- (void)dealloc
{
    [_contents release];
    [super dealloc];
}

- (NSUInteger)length
{
    return [_contents length];
}

- (const void *)bytes
{
    return [_contents bytes];
}

- (void *)mutableBytes
{
    return [_contents mutableBytes];
}

- (void)setLength:(NSUInteger)length
{
    if (!_contents)
        raise_in_method(NSGenericException, self, _cmd, @"the contents have been discarded");
    [_contents setLength:length];
}

- (BOOL)beginContentAccess
{
    @synchronized(self) {
        _accesses += _contents != nil;
        return _contents != nil;
    }
}

- (void)endContentAccess
{
    @synchronized(self) {
        if (!_accesses)
            raise_in_method(NSGenericException, self, _cmd, @"no access is open");
        _accesses--;
    }
}

- (void)discardContentIfPossible
{
    @synchronized(self) {
        if (!_accesses) {
            [_contents release];
            _contents = nil;
        }
    }
}

- (BOOL)isContentDiscarded
{
    @synchronized(self) {
        return !_contents;
    }
}

@end
