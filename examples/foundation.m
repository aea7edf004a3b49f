// A program as one would write it on a Mac. A category gives every object a copied `nickname`,
// kept as an associated object, and the runtime lists a class's methods.
//
//     ./scripts/run examples/foundation.m

#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface NSObject (Nickname)
@property (nonatomic, copy) NSString *nickname;
@end

@implementation NSObject (Nickname)

- (NSString *)nickname
{
    return objc_getAssociatedObject(self, @selector(nickname));
}

- (void)setNickname:(NSString *)nickname
{
    objc_setAssociatedObject(self, @selector(nickname), nickname, OBJC_ASSOCIATION_COPY_NONATOMIC);
}

@end

@interface Tree : NSObject
@property (nonatomic) NSUInteger height;
- (void)grow;
@end

@implementation Tree

- (void)grow
{
    self.height++;
}

@end

static void list_methods(Class cls)
{
    unsigned count = 0;
    Method *methods = class_copyMethodList(cls, &count);
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    for (unsigned i = 0; i < count; i++)
        [names addObject:NSStringFromSelector(method_getName(methods[i]))];
    free(methods);

    for (NSString *name in [names sortedArrayUsingSelector:@selector(compare:)])
        NSLog(@"-[%@ %@]", cls, name);
}

int main(void)
{
    @autoreleasepool {
        Tree *tree = [Tree new];
        NSMutableString *name = [@"Old Pippin" mutableCopy];
        tree.nickname = name;
        [name setString:@"Firewood"];
        NSLog(@"The tree is still called %@", tree.nickname);

        list_methods([Tree class]);
    }
}
