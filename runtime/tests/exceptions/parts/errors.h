// Classes to throw. An Error notes each retain, release and dealloc, under its label.

#import "check.h"
#import <objc/NSObject.h>
#import <objc/objc-exception.h>
#import <objc/runtime.h>

@interface Error : NSObject {
  @public
    const char *label;
}
@end

@implementation Error
- (instancetype)retain
{
    note("retain-%s", label);
    return [super retain];
}
- (oneway void)release
{
    note("release-%s", label);
    [super release];
}
- (void)dealloc
{
    note("dealloc-%s", label);
    [super dealloc];
}
@end

@interface DiskError : Error
@end
@implementation DiskError
@end

@interface Unrelated : NSObject
@end
@implementation Unrelated
@end

static inline Error *make(Class cls, const char *label)
{
    Error *error = [cls new];
    error->label = label;
    return error;
}

__attribute__((noinline, unused)) static void throw_object(id object) { @throw object; }
