// NSBundle loads a bundle's code, and knows which classes came from it.
// FLAGS: -fobjc-arc -framework Foundation
// PLUGIN: greeter.m

#import "check.h"
#import <Foundation/Foundation.h>

@interface NSObject (Greeter)
- (NSString *)greeting;
@end

static NSBundle *make_bundle(void)
{
    NSFileManager *files = NSFileManager.defaultManager;
    NSString *path = [files.currentDirectoryPath stringByAppendingPathComponent:@"Greeter.bundle"];
    [files removeItemAtPath:path error:NULL];
    CHECK([files createDirectoryAtPath:@"Greeter.bundle/Resources"
           withIntermediateDirectories:YES
                            attributes:nil
                                 error:NULL]);
    CHECK([files copyItemAtPath:@"greeter.so" toPath:@"Greeter.bundle/Greeter" error:NULL]);
    NSDictionary *info = @{@"NSExecutable" : @"Greeter"};
    CHECK([info writeToFile:@"Greeter.bundle/Resources/Info.plist" atomically:NO]);
    return [NSBundle bundleWithPath:path];
}

int main(void)
{
    @autoreleasepool {
        NSBundle *bundle = make_bundle();
        CHECK(!NSClassFromString(@"Greeter"));
        CHECK([bundle load]);
        Class greeter = bundle.principalClass;
        CHECK(greeter && greeter == [bundle classNamed:@"Greeter"]);
        CHECK([NSBundle bundleForClass:greeter] == bundle);
        CHECK([[[greeter new] greeting] isEqual:@"hello"]);
        CHECK([[@"you" greeting] isEqual:@"hello, you"]);

        // Base finds its own resources inside the prefix.
        NSString *resources = [NSBundle bundleForLibrary:@"gnustep-base"].resourcePath;
        CHECK([resources containsString:@"/lib/graft-foundation/"]);
        CHECK_EQUAL([NSTimeZone timeZoneWithName:@"Asia/Tokyo"].secondsFromGMT, 9 * 3600);
    }
}
