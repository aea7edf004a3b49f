// A class whose weak-linked superclass is absent disappears, with its subclasses and categories.

#import "classes.h"

__attribute__((weak_import))
@interface Absent : NSObject
@end

@interface Orphan : Absent
@end

@implementation Orphan
+ (void)load
{
    note("Orphan");
}
@end

EMPTY_CLASS(OrphanChild, Orphan)
EMPTY_CLASS(Present, NSObject)

@implementation Absent (Extra)
+ (void)load
{
    note("Absent(Extra)");
}
@end

@implementation OrphanChild (Extra)
+ (void)load
{
    note("OrphanChild(Extra)");
}
@end

int main(void)
{
    CHECK_NOTES("");
    CHECK([Absent class] == Nil);
    CHECK([Orphan class] == Nil && [OrphanChild new] == nil);
    CHECK(objc_getClass("Orphan") == Nil && objc_getClass("OrphanChild") == Nil);

    Class *classes = objc_copyClassList(NULL);
    CHECK(position_in(classes, COMPILED(Orphan)) < 0);
    CHECK(position_in(classes, COMPILED(OrphanChild)) < 0);
    free(classes);

    const char *image = class_getImageName([Present class]);
    CHECK_LIST(objc_copyClassNamesForImage(image, &count), , "Present");
    CHECK_LIST(objc_copyClassesForImage(image, &count), class_getName, "Present");
}
