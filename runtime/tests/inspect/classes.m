// A class's snapshot follows it from the compiler's data to a changed, initialized class, and
// taking one changes nothing.
// PLUGIN: additions.m

#import "check.h"
#import <dlfcn.h>
#import <graft/inspect.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>

@interface Sleeper : NSObject {
    char first;
    double second;
}
@end
@implementation Sleeper
+ (void)initialize
{
    graft_class_info_t *info = graft_copy_class_info(self);
    note("initialize-%d", info->state == GRAFT_CLASS_INITIALIZING);
    graft_free_class_info(info);
}
- (void)wake
{
}
- (void)snore
{
}
@end
@implementation Sleeper (Dreams)
- (void)dream
{
}
+ (void)nap
{
}
@end

@interface Dog : Sleeper
@end
@implementation Dog
@end

static graft_class_info_t *look(Class cls)
{
    static graft_class_info_t *info;
    graft_free_class_info(info);
    return info = graft_copy_class_info(cls);
}

static void note_lists(Class cls)
{
    static const char *const origins[] = {"class", "category", "waiting", "added"};
    const graft_class_info_t *info = look(cls);
    for (size_t i = 0; i < info->method_list_count; i++) {
        const graft_method_list_t *list = &info->method_lists[i];
        note("%s(%s)@%s:", origins[list->origin], list->category ? list->category : "",
             list->image ? basename(list->image) : "");
        for (size_t m = 0; m < list->method_count; m++)
            note("%s", list->methods[m].name);
    }
}

static void test_unrealized(Class cls)
{
    graft_process_info_t before = graft_get_process_info();
    note_lists(cls);
    CHECK_NOTES("waiting(Additions)@additions.so: snore waiting(Dreams)@program: dream "
                "class()@program: snore wake");
    note_lists(object_getClass(cls));
    CHECK_NOTES("waiting(Dreams)@program: nap class()@program: initialize");

    const graft_class_info_t *info = look(cls);
    CHECK_STRING(info->name, "Sleeper");
    CHECK_STRING(info->image, class_getImageName(cls));
    CHECK_EQUAL(info->state, GRAFT_CLASS_UNREALIZED);
    CHECK(info->ro && !info->rw && !info->rw_ext && !info->is_metaclass && !info->cache_capacity);
    CHECK(info->superclass == graft_find_class("NSObject") && info->isa == object_getClass(cls));
    CHECK(info->instance_start == 8 && info->instance_size == 24 && info->ivar_count == 2);
    CHECK_STRING(info->ivars[1].name, "second");
    CHECK_STRING(info->ivars[1].type, "d");
    CHECK(info->ivars[1].offset == 16 && info->ivars[1].size == 8 && info->ivars[1].owner == cls);
    CHECK_EQUAL(graft_get_process_info().unrealized.count, before.unrealized.count);
}

static void test_realized(Class cls)
{
    objc_getClass("NSObject");
    graft_process_info_t before = graft_get_process_info();
    objc_getClass("Sleeper");
    graft_process_info_t after = graft_get_process_info();
    CHECK_EQUAL(after.unrealized.count, before.unrealized.count - 1);
    CHECK_EQUAL(after.realized.count, before.realized.count);
    CHECK_EQUAL(after.extended.count, before.extended.count + 1);
    CHECK(after.extended.bytes - before.extended.bytes >
          before.unrealized.bytes - after.unrealized.bytes);

    const graft_class_info_t *info = look(cls);
    CHECK(info->state == GRAFT_CLASS_REALIZED && info->rw && info->rw_ext && !info->first_subclass);
    Class dog = objc_getClass("Dog");
    CHECK(look(cls)->first_subclass == dog);
    class_addMethod(cls, sel_registerName("yawn"), (IMP)look, "v@:");
    note_lists(cls);
    CHECK_NOTES("added()@: yawn category(Additions)@additions.so: snore "
                "category(Dreams)@program: dream class()@program: snore wake");
}

static void test_cache(Class cls)
{
    size_t bytes = graft_get_process_info().cache_bytes;
    id object = class_createInstance(cls, 0);
    [object wake];
    CHECK_NOTES("initialize-1");
    [object wake];
    CHECK(!class_respondsToSelector(cls, sel_registerName("absent")));

    const graft_class_info_t *info = look(cls);
    CHECK_EQUAL(info->state, GRAFT_CLASS_INITIALIZED);
    CHECK(info->cached_count == 2 && info->cache_capacity > 2);
    CHECK_STRING(info->cached[0].name, "absent");
    CHECK(!info->cached[0].types);
    CHECK_EQUAL(info->cached[1].imp, class_getMethodImplementation(cls, @selector(wake)));
    CHECK(graft_get_process_info().cache_bytes >= bytes + info->cache_capacity * sizeof(void *));
    object_dispose(object);
}

static void test_the_count_is_that_of_the_class_list(void)
{
    Class made = objc_allocateClassPair(Nil, "Made", 0);
    CHECK(!look(made)->image && !look(made)->rw_ext && !look(made)->method_list_count);
    graft_process_info_t info = graft_get_process_info();
    CHECK_EQUAL(info.unrealized.count + info.realized.count + info.extended.count,
                objc_getClassList(NULL, 0));
    CHECK_EQUAL(graft_get_process_info().unrealized.bytes, 0);
}

int main(void)
{
    CHECK(dlopen("./additions.so", RTLD_NOW));
    Class cls = graft_find_class("Sleeper");
    test_unrealized(cls);
    test_realized(cls);
    test_cache(cls);
    test_the_count_is_that_of_the_class_list();
    CHECK(!graft_find_class("Absent") && !graft_find_class(NULL) && !look(Nil));
    CHECK_FATAL("unknown class", look((Class)calloc(1, 64)));
}
