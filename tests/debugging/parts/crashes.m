// Dies in the way that its argument names, two methods deep. It uses Foundation if that is linked.

#ifdef GRAFT_FOUNDATION
#  import <Foundation/Foundation.h>
#else
#  import <objc/NSObject.h>
#endif
#import <stdio.h>
#import <string.h>

@interface Node : NSObject
@end

@interface Node (Absent)
- (void)vanish;
@end

@implementation Node

- (void)inner:(const char *)way
{
    Node *other = [Node new];
    if (strcmp(way, "throw") == 0)
        @throw other; // throw
    if (strcmp(way, "unknown") == 0)
        [other vanish]; // unknown
    if (strcmp(way, "freed") == 0) {
        [other release]; // release
        [other hash];    // freed
    }
    if (strcmp(way, "over-released") == 0) {
        @autoreleasepool {
            [other autorelease];
        } // pool
        [other release]; // over-released
    }
    if (strcmp(way, "wild") == 0)
        [(id)(void *)&(long){4096} hash];
#ifdef GRAFT_FOUNDATION
    if (strcmp(way, "in-array") == 0) {
        NSMutableArray *array = [NSMutableArray new];
        [array addObject:other];
        [other release];
        [other release];     // last release
        [array description]; // in-array
    }
    for (NSString *line in [NSThread callStackSymbols]) // symbols
        fprintf(stderr, "%s\n", line.UTF8String);
    @try {
        [NSException raise:@"Trouble" format:@"number %d", 7]; // raise
    } @finally {
        [other release];
    }
#endif
}

+ (void)outer:(const char *)way
{
    [[self new] inner:way]; // outer
}

@end

int main(int count, char **words)
{
    [Node outer:words[count - 1]]; // main
}
