// A program that logs loads no large library and realizes no class that it does not use, and the
// process knows its arguments and its environment.
// FLAGS: -fobjc-arc -framework Foundation
// RUN: SHADE=blue first --GNU-Debug=Level -Width 3
// OUTPUT: 2*-*-* *:*:*.* program[*:*] one 1
// OUTPUT: 2*-*-* *:*:*.* renamed[*:*] two

#import "../parts/core.h"
#include <graft/inspect.h>
#include <link.h>

@interface Unused : NSObject
@end

@implementation Unused
@end

static int is_named(struct dl_phdr_info *image, size_t size, void *name)
{
    return strstr(image->dlpi_name, name) != NULL;
}

static bool is_loaded(char *name) { return dl_iterate_phdr(is_named, name); }

static bool is_realized(const char *name)
{
    graft_class_info_t *info = graft_copy_class_info(graft_find_class(name));
    bool has_rw = info->rw;
    graft_free_class_info(info);
    return has_rw;
}

int main(void)
{
    @autoreleasepool {
        errno = EDOM;
        NSLog(@"one %@", @1);
        CHECK_EQUAL(errno, EDOM);
        CHECK(!is_realized("Unused") && !is_realized("NSBundle") && !is_realized("NSDate"));
        CHECK(!is_loaded("libicu") && !is_loaded("libxml2") && !is_loaded("libcurl"));
        CHECK_SAME([[NSXMLElement elementWithName:@"a" stringValue:@"<"] XMLString],
                   @"<a>&lt;</a>");
        CHECK(is_loaded("libxml2") && !is_loaded("libcurl"));

        NSProcessInfo *process = NSProcessInfo.processInfo;
        process.processName = @"renamed";
        NSLog(@"two\n");
        CHECK_SAME([process.arguments subarrayWithRange:NSMakeRange(1, 3)],
                   @[ @"first", @"-Width", @"3" ]);
        CHECK(GSDebugSet(@"Level") && !GSDebugSet(@"Other"));
        CHECK_EQUAL([NSUserDefaults.standardUserDefaults integerForKey:@"Width"], 3);

        CHECK_SAME(process.environment[@"SHADE"], @"blue");
        setenv("SHADE", "caf\xe9=", 1);
        CHECK_SAME(process.environment[@"SHADE"], @"café=");

        CHECK(![process.globallyUniqueString isEqual:process.globallyUniqueString]);
        CHECK(process.activeProcessorCount >= 1 && process.physicalMemory &&
              process.systemUptime > 0);
        CHECK([process isOperatingSystemAtLeastVersion:((NSOperatingSystemVersion){10, 9, 5})]);
        CHECK(![process isOperatingSystemAtLeastVersion:((NSOperatingSystemVersion){99, 0, 0})]);
        [process performActivityWithOptions:NSActivityBackground
                                     reason:@"a test"
                                 usingBlock:^{
                                     note("performed");
                                 }];
        CHECK_NOTES("performed");
    }
}
