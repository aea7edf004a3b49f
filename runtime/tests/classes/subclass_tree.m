// Realized classes are linked to their subclasses, newest first, and only a class that something
// has changed has a class_rw_ext_t.

#import "classes.h"
#import <graft/inspect.h>

@interface Parent : NSObject
@property int number;
@end

@implementation Parent
@end

EMPTY_CLASS(Older, Parent)
EMPTY_CLASS(Newer, Parent)
EMPTY_CLASS(Extended, NSObject)

@implementation Extended (Extra)
- (void)extra
{
}
@end

OBJC_ROOT_CLASS @interface Root
@end

@implementation Root
@end

// The fields that are not arrays.
static graft_class_info_t info_of(Class cls)
{
    graft_class_info_t *info = graft_copy_class_info(cls), fields = *info;
    graft_free_class_info(info);
    return fields;
}

static void check_subclasses(Class cls, const char *expected)
{
    for (Class child = info_of(cls).first_subclass; child; child = info_of(child).next_sibling)
        note("%s%s", class_isMetaClass(child) ? "+" : "", class_getName(child));
    CHECK_NOTES(expected);
}

static void tree(Class parent)
{
    check_subclasses(parent, "");
    [Older class];
    Class made = make_class(parent, "Made");
    [Newer class];
    check_subclasses(parent, "Newer Made Older");
    check_subclasses(metaclass_of(parent), "+Newer +Made +Older");
    objc_disposeClassPair(made);
    check_subclasses(parent, "Newer Older");
    check_subclasses(metaclass_of(parent), "+Newer +Older");
    check_subclasses(objc_getClass("Root"), "+Root");
}

// Each change gets a fresh copy of the process.
#define CHECK_EXTENDS(change) CHECK_CHILD(0, "", change; CHECK(info_of(cls).rw_ext))

static void extension(Class cls)
{
    [[cls new] setNumber:1];
    free(class_copyMethodList(cls, NULL));
    CHECK(class_getProperty(cls, "number") && class_getName(metaclass_of(cls)));
    CHECK(info_of(cls).rw && !info_of(cls).rw_ext && !info_of(metaclass_of(cls)).rw_ext);
    CHECK(info_of([Extended class]).rw_ext);

    CHECK_EXTENDS(class_addMethod(cls, @selector(added), (IMP)abort, "v@:"));
    CHECK_EXTENDS(class_addProperty(cls, "added", NULL, 0));
    CHECK_EXTENDS(class_addProtocol(cls, @protocol(NSObject)));
    CHECK_EXTENDS(class_setVersion(cls, 1));
}

int main(void)
{
    CHECK(!info_of(COMPILED(Parent)).rw);
    tree([Parent class]);
    extension([Parent class]);
}
