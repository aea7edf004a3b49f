// Compiles and runs only with what clang does unasked for a Mac.
// FLAGS: -fobjc-arc -Wno-nullability-completeness
char *__nullable before_any_header(const char *__nonnull text, void *__null_unspecified context);

#import <objc/NSObject.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

@protocol Item
@end

@interface Book : NSObject <Item>
@end

@implementation Book
@end

struct block {
    void *isa;
    int flags, reserved;
    void *invoke;
    struct {
        unsigned long reserved, size;
        const char *signature;
    } *descriptor;
};

// Here each qualifier stands before a parenthesis, as glibc's attribute does.
static void visit(id __nonnull (^__nonnull visitor)(id<Item> __nullable))
{
    id _Nonnull (^same)(id<Item>) = visitor;
    assert([same([Book new]) isKindOfClass:[Book class]]);
}

int main(int count, char **arguments)
{
    id block = ^(Book *book, void (^done)(int)) {
    };
    const char *signature = ((__bridge struct block *)block)->descriptor->signature;
    assert(strcmp(signature, "v24@?0@\"Book\"8@?<v@?i>16") == 0);

    visit(^id(Book *book) {
        return book;
    });
    assert(cbrt(count * 27) > 2.9);
    static_assert((char)-1 < 0, "char has a sign");

    if (@available(macOS 10.15, iOS 13, *))
        return EXIT_SUCCESS;
    return EXIT_FAILURE;
}
