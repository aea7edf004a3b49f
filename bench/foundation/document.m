// Reads and writes one JSON file. Prints the best time of each in milliseconds, and the MiB that
// the parsed document holds. document.js does the same in Node.

#import <Foundation/Foundation.h>
#include <malloc.h>
#include <math.h>

static double allocated_mib(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

static double best_ms(id (^work)(void))
{
    double best = INFINITY;
    for (int sample = 0; sample < 15; sample++) {
        @autoreleasepool {
            NSDate *start = [NSDate date];
            __attribute__((objc_precise_lifetime)) id result = work();
            best = fmin(best, -1e3 * [start timeIntervalSinceNow]);
            if (!result)
                exit(1);
        }
    }
    return best;
}

int main(int argc, char **argv)
{
    @autoreleasepool {
        NSData *text = argc > 1 ? [NSData dataWithContentsOfFile:@(argv[1])] : nil;
        if (!text) {
            fprintf(stderr, "usage: document FILE.json [--memory]\n");
            return 2;
        }
        id (^parse)(void) = ^{
            return [NSJSONSerialization JSONObjectWithData:text options:0 error:NULL];
        };
        double before = allocated_mib();
        id document;
        @autoreleasepool {
            document = parse();
        }
        printf("memory\t%.2f\n", allocated_mib() - before);
        if (argc > 2)
            return 0;
        printf("read\t%.3f\n", best_ms(parse));
        printf("write\t%.3f\n", best_ms(^id {
                   return [NSJSONSerialization dataWithJSONObject:document options:0 error:NULL];
               }));
    }
}
