// Key-value coding and observing.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Person : NSObject {
    NSString *_secret;
}
@property (copy) NSString *name;
@property int age;
@property BOOL happy;
@property NSRect frame;
@property Person *friend;
@end

@implementation Person
@end

@interface Watcher : NSObject
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary<NSKeyValueChangeKey, id> *)change
                       context:(void *)context
{
    note("%s=%s", keyPath.UTF8String, [change[NSKeyValueChangeNewKey] description].UTF8String);
}
@end

static void coding(void)
{
    Person *person = [Person new];
    person.friend = [Person new];
    [person setValuesForKeysWithDictionary:@{@"age" : @36, @"happy" : @YES, @"secret" : @"hush"}];
    [person setValue:@"Ada" forKeyPath:@"friend.name"];
    [person setValue:[NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)] forKey:@"frame"];
    CHECK(person.age == 36 && person.happy && person.frame.size.height == 4);
    CHECK([[person valueForKey:@"secret"] isEqual:@"hush"]);
    CHECK([[person valueForKeyPath:@"friend.name"] isEqual:@"Ada"]);
    CHECK([[person valueForKey:@"frame"] rectValue].origin.y == 2);
    NSArray *twins = @[ person, person ];
    CHECK_EQUAL([[twins valueForKeyPath:@"@sum.age"] intValue], 72);
}

// Observing changes the object's class. Its count, weak references and associations carry over.
static void observing(void)
{
    static char key;
    __weak Person *weak;
    @autoreleasepool {
        Person *person = [Person new];
        Watcher *watcher = [Watcher new];
        weak = person;
        objc_setAssociatedObject(person, &key, @"kept", OBJC_ASSOCIATION_RETAIN);
        person.friend = [Person new];
        NSArray *paths = @[ @"age", @"name", @"friend.name" ];
        for (NSString *path in paths)
            [person addObserver:watcher
                     forKeyPath:path
                        options:NSKeyValueObservingOptionNew
                        context:NULL];
        person.age = 37;
        [person setValue:@"Grace" forKey:@"name"];
        person.friend.name = @"Ada";
        CHECK_NOTES("age=37 name=Grace friend.name=Ada");
        CHECK(person.class == Person.class && weak == person);
        CHECK([objc_getAssociatedObject(person, &key) isEqual:@"kept"]);

        [person removeObserver:watcher forKeyPath:@"age" context:NULL];
        person.age = 38;
        person.name = @"Joan";
        CHECK_NOTES("name=Joan");
        [person removeObserver:watcher forKeyPath:@"name"];
        [person removeObserver:watcher forKeyPath:@"friend.name"];
        person.name = person.friend.name = @"Mary";
        CHECK_NOTES("");
    }
    CHECK(weak == nil);
}

int main(void)
{
    @autoreleasepool {
        coding();
        observing();
    }
}
