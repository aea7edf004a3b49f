// Defaults search their domains in order, tell their observers, and outlive the process.
// FLAGS: -fobjc-arc -framework Foundation
// RUN: write
// RUN: read
// OUTPUT: program file '/a b'

#import "../parts/core.h"

@interface Watcher : NSObject
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context
{
    note("%s", [change[NSKeyValueChangeNewKey] description].UTF8String);
}
@end

static void check_domains(NSUserDefaults *defaults)
{
    [defaults registerDefaults:@{@"size" : @1}];
    Watcher *watcher = [Watcher new];
    [defaults addObserver:watcher
               forKeyPath:@"size"
                  options:NSKeyValueObservingOptionNew
                  context:NULL];
    [defaults setInteger:1 forKey:@"size"];
    [defaults setInteger:2 forKey:@"size"];
    [defaults setInteger:2 forKey:@"size"];
    CHECK_SAME([defaults stringForKey:@"size"], @"2");
    [defaults removeObjectForKey:@"size"];
    [defaults removeObserver:watcher forKeyPath:@"size"];
    CHECK_NOTES("2 1");

    NSUserDefaults *suite = [[NSUserDefaults alloc] initWithSuiteName:@"suite"];
    [suite setBool:YES forKey:@"shared"];
    CHECK([[[NSUserDefaults alloc] initWithSuiteName:@"suite"] boolForKey:@"shared"]);
    CHECK(![defaults objectForKey:@"shared"]);
    [defaults addSuiteNamed:@"suite"];
    CHECK_SAME(defaults.dictionaryRepresentation[@"shared"], @YES);
    CHECK([defaults.persistentDomainNames containsObject:@"suite"]);
    [defaults removePersistentDomainForName:@"suite"];
    CHECK(![suite objectForKey:@"shared"] && ![defaults persistentDomainForName:@"suite"]);

    CHECK_RAISES(NSInvalidArgumentException, [defaults setObject:@[ watcher ] forKey:@"bad"]);
}

static void check_tool(void)
{
    NSString *library = [NSBundle bundleForClass:NSString.class].executablePath;
    NSString *tool =
        [library stringByAppendingPathComponent:@"../../bin/defaults"].stringByStandardizingPath;
    [[NSTask launchedTaskWithLaunchPath:tool
                              arguments:@[ @"read", @"program", @"file" ]] waitUntilExit];
}

int main(int count, char **arguments)
{
    char folder[PATH_MAX];
    setenv("HOME", getcwd(folder, sizeof folder), 1);
    @autoreleasepool {
        NSUserDefaults *defaults = NSUserDefaults.standardUserDefaults;
        NSURL *site = [NSURL URLWithString:@"app://a/b"], *file = [NSURL fileURLWithPath:@"/a b"];
        if (!strcmp(arguments[count - 1], "write")) {
            check_domains(defaults);
            NSMutableArray *inner = [@[ @1.5 ] mutableCopy];
            [defaults setObject:@{@"inner" : inner} forKey:@"nested"];
            [inner removeAllObjects];
            [defaults setURL:site forKey:@"site"];
            [defaults setURL:file forKey:@"file"];
        } else {
            CHECK_SAME([defaults dictionaryForKey:@"nested"], @{@"inner" : @[ @1.5 ]});
            CHECK(![defaults arrayForKey:@"nested"] && ![defaults objectForKey:@"size"]);
            CHECK_SAME([defaults URLForKey:@"site"], site);
            CHECK_SAME([defaults URLForKey:@"file"], file);
            check_tool();
            [defaults removePersistentDomainForName:NSProcessInfo.processInfo.processName];
        }
    }
}
