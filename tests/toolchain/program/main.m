// Also compiled as Objective-C++, and as a plug-in whose host calls run_shapes.
// FLAGS: -fobjc-arc

#import "shapes.h"
#import <objc/message.h>
#import <objc/runtime.h>
#include <pthread.h>
#include <stdio.h>

@implementation NSObject (Main)

+ (void)load
{
    record_load("NSObject(Main)");
}

- (int)legs
{
    return 4;
}

@end

static int loads_before_constructors;

__attribute__((constructor)) static void count_loads(void)
{
    loads_before_constructors = load_position("NSObject(Main)") >= 0;
}

static void show_loading(void)
{
    int shape = load_position("Shape");
    printf("loads: %d, before constructors: %d\n", load_count(), loads_before_constructors);
    printf("a library's +load sees the program's category: %d\n",
           load_position("Shape sees NSObject(Main)") >= 0);
    printf("superclass first: %d, category after its class: %d\n",
           shape >= 0 && load_position("Square") > shape, load_position("Shape(Extras)") > shape);
}

static void show_classes(Square *square)
{
    Bounds bounds = [square bounds];
    printf("area: %d, bounds: %ld %ld, diagonal: %.1f\n", [square area], bounds.left, bounds.right,
           [square diagonalTimes:2]);
    Shape *dot = [objc_getClass("Dot") new], *speck = [objc_getClass("Speck") new];
    printf("by name: %s %d, %s %d\n", object_getClassName(dot), [dot area],
           object_getClassName(speck), [speck area]);
    printf("a missing method is forwarded: %d\n",
           class_getMethodImplementation([Square class], sel_registerName("fly")) ==
               (IMP)_objc_msgForward);
}

static void show_categories(Square *square)
{
    square.label = [Shape new];
    printf("origin: %s, family: %s, legs: %d, label: %s\n", [square origin], [Square family],
           [square legs], object_getClassName(square.label));
    printf("a category's class property: %d\n",
           class_getProperty(object_getClass([Square class]), "family") != NULL);
    printf("protocols: %d %d, one of each name: %d\n",
           [square conformsToProtocol:@protocol(Measurable)],
           [square conformsToProtocol:@protocol(Labelled)],
           objc_getProtocol("Measurable") == @protocol(Measurable));
}

#ifdef __cplusplus
static int code_of_failure(Square *square)
{
    try {
        [square failWithCode:8];
    } catch (ShapeError *error) {
        return error.code;
    }
    return 0;
}
#else
static int code_of_failure(Square *square)
{
    @try {
        [square failWithCode:8];
    } @catch (id error) {
        return [error code];
    }
    return 0;
}
#endif

static void show_exceptions(Square *square)
{
    int cleaned = 0;
    @try {
        @synchronized(square) {
            call_with_cleanup(
                ^{
                    [square failWithCode:7];
                },
                &cleaned);
        }
    } @catch (Shape *wrong) {
        puts("caught by the wrong class");
    } @catch (ShapeError *error) {
        printf("caught: %d, cleaned up in C: %d\n", error.code, cleaned);
    } @finally {
        puts("finally");
    }
    printf("caught again: %d\n", code_of_failure(square));
}

static void show_blocks(Square *square)
{
    id block = square.scale;
    printf("sum in C: %d, a block is an object: %d, and has legs: %d\n", sum_in_block(10),
           [block isKindOfClass:[NSObject class]], [block legs]);
    SEL selector = sel_registerName("areaPlus:");
    IMP method = imp_implementationWithBlock(^(Square *self, int n) {
        return [self area] + n;
    });
    class_addMethod([Square class], selector, method, "i@:i");
    printf("a block as a method: %d\n", ((int (*)(id, SEL, int))objc_msgSend)(square, selector, 2));
}

static void *exit_from_thread(void *result)
{
    @autoreleasepool {
        pthread_exit(result);
    }
}

static void show_threads(void)
{
    static char message[] = "done";
    pthread_t thread;
    void *result = NULL;
    pthread_create(&thread, NULL, exit_from_thread, message);
    pthread_join(thread, &result);
    printf("thread: %s\n", (char *)result);
}

int run_shapes(void)
{
    show_loading();
    Shape *survivor = [Shape new];
    @autoreleasepool {
        Square *square = [Square squareWithSide:3];
        int factor = sum_in_block(1) + 1;
        square.scale = ^(int area) {
            return area * factor;
        };
        survivor.neighbour = square;
        show_classes(square);
        show_categories(square);
        show_blocks(square);
        printf("weak: %d, alive: %d\n", survivor.neighbour == square, [Shape liveCount]);
    }
    printf("weak: %d, alive: %d\n", survivor.neighbour != nil, [Shape liveCount]);
    show_exceptions([Square squareWithSide:1]);
    show_threads();
    return fflush(stdout);
}

int main(void) { return run_shapes(); }
