// The archives and property lists that the first release wrote still open.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "../collections/parts/expect.h"
#import "parts/released_values.h"

static NSString *path_of(NSString *name)
{
    return [@(__FILE__).stringByDeletingLastPathComponent
        stringByAppendingFormat:@"/released/%@", name];
}

static void check_archive(NSDictionary *read, BOOL isKeyed)
{
    NSDictionary *values = released_values(isKeyed);
    CHECK_EQUAL(read.count, values.count);
    for (NSString *name in values) {
        CHECK_SAME(@{name : read[name]}, @{name : values[name]});
        if ([name hasPrefix:@"mutable"])
            CHECK([read[name] classForCoder] == [values[name] classForCoder]);
    }
}

static void private_class_names(void)
{
    NSMutableSet *set = [NSMutableSet setWithObjects:@"pear", @7, nil];
    NSMutableData *data = [[NSArchiver archivedDataWithRootObject:set] mutableCopy];
    char *name = memmem(data.mutableBytes, data.length, "NSMutableSet", strlen("NSMutableSet"));
    name[0] = 'G';
    CHECK_SAME([NSUnarchiver unarchiveObjectWithData:data], set);
}

int main(void)
{
    @autoreleasepool {
        for (NSString *format in words(@"xml binary gnustep serialized")) {
            NSMutableDictionary *list = [released_list() mutableCopy];
            // That format has only doubles.
            if ([format isEqual:@"serialized"])
                list[@"numbers"] = [list[@"numbers"] valueForKey:@"doubleValue"];
            NSString *path = path_of([format stringByAppendingString:@".plist"]);
            CHECK_SAME([NSDictionary dictionaryWithContentsOfFile:path], list);
            if ([format isEqual:@"serialized"]) {
                NSData *data = [NSData dataWithContentsOfFile:path];
                CHECK_SAME([NSDeserializer deserializePropertyListFromData:data
                                                         mutableContainers:YES],
                           list);
            }
        }
        NSMutableData *two = [NSMutableData data];
        NSArray *repeats = @[ @"é", @"é", [@[ @"a", @"a" ] mutableCopy] ];
        [NSSerializer serializePropertyList:repeats intoData:two compact:YES];
        [NSSerializer serializePropertyList:released_list()[@"strings"] intoData:two];
        unsigned cursor = 0;
        NSArray *read = [NSDeserializer deserializePropertyListFromData:two
                                                               atCursor:&cursor
                                                      mutableContainers:NO];
        CHECK([read isEqual:repeats] && read[0] == read[1] &&
              [read[2] isKindOfClass:[NSMutableArray class]]);
        CHECK_SAME([NSDeserializer deserializePropertyListFromData:two
                                                          atCursor:&cursor
                                                 mutableContainers:NO],
                   released_list()[@"strings"]);
        CHECK(cursor == two.length && ![NSDeserializer deserializePropertyListFromData:two
                                                                              atCursor:&cursor
                                                                     mutableContainers:NO]);

        check_archive([NSKeyedUnarchiver unarchiveObjectWithFile:path_of(@"keyed.archive")], YES);
        check_archive([NSUnarchiver unarchiveObjectWithFile:path_of(@"sequential.archive")], NO);
        private_class_names();
    }
}
