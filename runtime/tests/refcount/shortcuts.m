// The allocation and objc_opt shortcuts answer as the messages would.

#import "objects.h"

@interface Plain : NSObject
@end
@implementation Plain
+ (void)initialize
{
    note("initialize");
}

- (id)init
{
    note("init");
    return [super init];
}
@end

@interface Zoned : NSObject
@end
@implementation Zoned
+ (id)allocWithZone:(struct _NSZone *)zone
{
    note("allocWithZone");
    return [super allocWithZone:zone];
}
@end

@interface Impostor : NSObject
@end
@implementation Impostor
+ (id)new
{
    note("new");
    return [super new];
}

- (Class)class
{
    return [Plain class];
}

- (BOOL)respondsToSelector:(SEL)sel
{
    return sel == @selector(anything);
}
@end

int main(void)
{
    Class plain = objc_getClass("Plain"), zoned = [Zoned class];
    [objc_alloc(plain) release];
    CHECK_NOTES("initialize");
    [objc_allocWithZone(plain) release];
    [objc_alloc_init(plain) release];
    id object = objc_opt_new(plain);
    CHECK_NOTES("init init");

    [objc_alloc(zoned) release];
    [objc_allocWithZone(zoned) release];
    [objc_alloc_init(zoned) release];
    [objc_opt_new(zoned) release];
    CHECK_NOTES("allocWithZone allocWithZone allocWithZone allocWithZone");

    CHECK(objc_opt_self(object) == object && objc_opt_self(plain) == plain);
    CHECK(objc_opt_class(object) == plain && objc_opt_class(plain) == plain);
    CHECK(objc_opt_isKindOfClass(object, plain) &&
          objc_opt_isKindOfClass(object, [NSObject class]));
    CHECK(!objc_opt_isKindOfClass(object, zoned) && !objc_opt_isKindOfClass(object, Nil));
    CHECK(!objc_opt_isKindOfClass(plain, plain) && objc_opt_isKindOfClass(plain, [NSObject class]));
    CHECK(objc_opt_respondsToSelector(object, @selector(init)));
    CHECK(!objc_opt_respondsToSelector(object, @selector(alloc)));
    CHECK(objc_opt_respondsToSelector(plain, @selector(alloc)));
    [object release];

    object = objc_opt_new([Impostor class]);
    CHECK_NOTES("new");
    CHECK(objc_opt_class(object) == plain && objc_opt_isKindOfClass(object, plain));
    CHECK(objc_opt_respondsToSelector(object, @selector(anything)));
    [object release];

    CHECK(!objc_alloc(Nil) && !objc_allocWithZone(Nil) && !objc_alloc_init(Nil));
    CHECK(!objc_opt_new(Nil) && !objc_opt_self(nil) && !objc_opt_class(nil));
    CHECK(!objc_opt_isKindOfClass(nil, plain) &&
          !objc_opt_respondsToSelector(nil, @selector(init)));
}
