// NSBundle loads a bundle's code, knows which classes came from it, and finds its resources.
// FLAGS: -fobjc-arc -framework Foundation
// PLUGIN: greeter.m
// RUN: -AppleLanguages (de-AT,fr)

#import "parts/core.h"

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

static NSString *put(NSString *name, NSString *text)
{
    NSString *path = [NSString
        stringWithFormat:@"%@/Mac.bundle/Contents/%@", NSBundle.mainBundle.bundlePath, name];
    [NSFileManager.defaultManager createDirectoryAtPath:path.stringByDeletingLastPathComponent
                            withIntermediateDirectories:YES
                                             attributes:nil
                                                  error:NULL];
    CHECK([text writeToFile:path atomically:NO encoding:NSUTF8StringEncoding error:NULL]);
    return path;
}

static void check_mac_layout(void)
{
    put(@"Info.plist",
        @"{CFBundleIdentifier = a.b; CFBundleExecutable = Mac; CFBundleName = Name;}");
    NSString *code = put(@"MacOS/Mac", @"no code");
    NSString *global = put(@"Resources/a.txt", @""), *inner = put(@"Resources/in/c.txt", @"");
    NSString *german = put(@"Resources/de.lproj/b.txt", @"");
    NSString *english = put(@"Resources/English.lproj/b.txt", @"");
    put(@"Resources/de.lproj/Localizable.strings", @"/* a comment */ \"yes\" = \"ja\";");
    put(@"Resources/de.lproj/InfoPlist.strings", @"CFBundleName = \"Näme\";");

    NSBundle *bundle = [NSBundle bundleWithPath:@"Mac.bundle"];
    CHECK([NSBundle bundleWithIdentifier:@"a.b"] == bundle);
    CHECK([NSBundle bundleWithURL:bundle.bundleURL] == bundle);
    CHECK([NSBundle.allBundles containsObject:bundle] && ![NSBundle bundleWithPath:code]);
    CHECK_SAME(bundle.executablePath, code);
    CHECK_SAME([bundle pathForResource:@"a" ofType:@"txt"], global);
    CHECK_SAME([bundle pathForResource:@"in/c.txt" ofType:nil], inner);
    CHECK_SAME([bundle URLForResource:@"c" withExtension:@".txt" subdirectory:@"in"].path, inner);
    CHECK(![bundle pathForResource:@"c" ofType:@"txt"]);

    CHECK_SAME(bundle.preferredLocalizations, @[ @"de" ]);
    CHECK_SAME([bundle pathsForResourcesOfType:@"txt" inDirectory:nil], @[ global, german ]);
    CHECK_SAME([bundle pathForResource:@"b" ofType:@"txt" inDirectory:nil forLocalization:@"en"],
               english);
    CHECK_SAME(NSLocalizedStringFromTableInBundle(@"yes", nil, bundle, ), @"ja");
    CHECK_SAME(NSLocalizedStringWithDefaultValue(@"no", nil, bundle, @"nay", ), @"nay");
    CHECK_SAME([bundle objectForInfoDictionaryKey:@"CFBundleName"], @"Näme");
    CHECK_SAME(NSBundle.mainBundle.preferredLocalizations, @[ @"en" ]);

    NSError *error;
    CHECK(![bundle loadAndReturnError:&error] && !bundle.isLoaded);
    CHECK_EQUAL(error.code, NSExecutableNotLoadableError);
}

int main(void)
{
    @autoreleasepool {
        check_mac_layout();
        NSBundle *bundle = make_bundle();
        CHECK([bundle preflightAndReturnError:NULL] && !bundle.isLoaded);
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
