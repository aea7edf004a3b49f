// What the headers of Base 1.28 declared, and neither Base 1.31 nor a Mac has.

#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSProgress.h>
#import <Foundation/NSString.h>
#import <GNUstepBase/GSLock.h>
#import <GNUstepBase/NSLock+GNUstepBase.h>
#import <GNUstepBase/Unicode.h>

#import "GSPrivate.h"

NSRecursiveLock *gnustep_global_lock;

__attribute__((constructor)) static void make_global_lock(void)
{
    gnustep_global_lock = GSPrivateGlobalLock();
}

@implementation GSLazyLock
@end

@implementation GSLazyRecursiveLock
@end

static id lock_at(id *place, Class cls)
{
    @synchronized(NSLock.class) {
        return *place ?: (*place = [cls new]);
    }
}

@implementation NSLock (GNUstepBase)
+ (id)newLockAt:(id *)place
{
    return lock_at(place, self);
}
@end

@implementation NSRecursiveLock (GNUstepBase)
+ (id)newLockAt:(id *)place
{
    return lock_at(place, self);
}
@end

// These two served a garbage collector. Without one, Base documents that this is all they do.
void GSMakeWeakPointer(Class cls, const char *ivar) {}

BOOL GSAssignZeroingWeakPointer(void **place, void *value)
{
    if (place)
        *place = value;
    return place != NULL;
}

// Whether the unit belongs to the character before it.
BOOL uni_isnonsp(unichar unit)
{
    return (unit >= 0xdc00 && unit <= 0xdfff) ||
           [NSCharacterSet.nonBaseCharacterSet characterIsMember:unit];
}

@implementation NSString (Base128)

- (int)_baseLength
{
    int count = 0;
    for (NSUInteger i = 0; i < self.length; i++)
        count += !uni_isnonsp([self characterAtIndex:i]);
    return count;
}

@end

// Base misspelt these.
@implementation NSProgress (Base128)

- (NSURL *)fileUrl
{
    return self.fileURL;
}

- (void)setFileUrl:(NSURL *)url
{
    self.fileURL = url;
}

- (NSNumber *)throughtput
{
    return self.throughput;
}

- (void)setIndeterminate:(BOOL)indeterminate
{
    if (indeterminate)
        self.totalUnitCount = -1;
    else if (self.indeterminate)
        self.totalUnitCount = MAX(self.completedUnitCount, 1);
}

@end
