// Sets up classes and objects in every state, and writes what <graft/inspect.h> says of each to
// expected.txt, under the debugger command that must say the same. Then it stops with the runtime's
// lock held and another thread waiting for it.

#import <Block.h>
#import <graft/inspect.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/objc-tagged.h>
#import <objc/runtime.h>
#import <pthread.h>
#import <signal.h>

@interface Animal : NSObject {
  @public
    signed char tiny;
    unsigned short legs;
    long balance;
    float weight;
    double height;
    const char *label;
    id partner;
    unsigned flag : 1;
    struct {
        int x, y;
    } place;
    char wide[40];
    unsigned last : 3;
}
@end
@implementation Animal
- (void)speak
{
}
+ (void)breed
{
}
@end

@interface Dog : Animal {
    int tricks;
}
@end
@implementation Dog
- (void)speak
{
}
@end
@implementation Dog (Tricks)
- (void)roll
{
}
+ (void)train
{
}
@end

@interface Sleeper : Animal {
    int hours;
}
@end
@implementation Sleeper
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

static FILE *expected;
static id dog, lonely, watchers[20];
static void (^heap_block)(void);

static void expect_class(const char *name)
{
    Class cls = graft_find_class(name);
    fprintf(expected, "> graft class %p\n", (void *)cls);
    graft_print_class(expected, cls);
    fprintf(expected, "> graft metaclass %p\n", (void *)cls);
    graft_print_class(expected, object_getClass(cls));
}

static void expect_object(id object)
{
    fprintf(expected, "> graft object %#lx\n", (unsigned long)object);
    graft_print_object(expected, object);
}

static void *wait_for_the_lock(void *unused) { return objc_copyClassList(NULL); }

__attribute__((noinline)) static void stop_here(id local) { raise(SIGSEGV); }

static void deadlock(const struct mach_header *image)
{
    pthread_t thread;
    pthread_create(&thread, NULL, wait_for_the_lock, NULL);
    stop_here(dog);
}

static void expect_everything(id dying)
{
    const char *names[] = {"NSObject", "Animal", "Dog",     "Sleeper",
                           "Twin",     "Dying",  "NSBlock", "Odd\033[2J\n\377"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        expect_class(names[i]);
    id objects[] = {dog, lonely, dying, nil, object_getClass(dog), heap_block};
    for (size_t i = 0; i < sizeof objects / sizeof *objects; i++)
        expect_object(objects[i]);
    for (objc_tag_index_t tag = 1; tag < 200; tag = tag * 5 + 1)
        expect_object(_objc_makeTaggedPointer(tag, 0x1234));

    fputs("> graft class Sleeper\n", expected);
    graft_print_class(expected, graft_find_class("Sleeper"));
    fputs("> graft class Dog\n", expected);
    graft_print_class(expected, graft_find_class("Dog"));
    fputs("> graft object dog\n", expected);
    graft_print_object(expected, dog);
    fputs("> graft process\n", expected);
    graft_print_process(expected);
    fclose(expected);
}

// The scene is complete inside a +initialize, which is inside a dealloc.
static id dying_object;

@interface Dying : NSObject
@end
@implementation Dying
+ (void)initialize
{
    expect_everything(dying_object);
    objc_addLoadImageFunc(deadlock);
}
@end

@interface Mortal : NSObject
@end
@implementation Mortal
- (void)dealloc
{
    dying_object = self;
    [Dying class];
    [super dealloc];
}
@end

static void make_classes(void)
{
    Class odd = objc_allocateClassPair([NSObject class], "Odd\033[2J\n\377", 0);
    class_addIvar(odd, "\033i", 4, 2, "\033");
    objc_registerClassPair(odd);
    for (int i = 0; i < 100; i++) {
        char name[20];
        snprintf(name, sizeof name, "\033m%d", i);
        class_addMethod(odd, sel_registerName(name), (IMP)make_classes, "v@:");
        class_getMethodImplementation(odd, sel_registerName(name));
    }
    class_respondsToSelector(odd, sel_registerName("absent"));
    objc_duplicateClass([Dog class], "Twin", 0);
    _objc_registerTaggedPointerClass(1, [Animal class]);
    _objc_registerTaggedPointerClass(31, [Dog class]);
    _objc_registerTaggedPointerClass(156, [Dog class]);
}

static void make_objects(void)
{
    Dog *pet = dog = [Dog new];
    lonely = [NSObject new];
    [pet speak];
    pet->tiny = -3, pet->legs = 65535, pet->balance = -(1L << 40), pet->flag = 1, pet->last = 5;
    pet->weight = 0.1F, pet->height = 1e100, pet->label = "dog", pet->partner = lonely;
    pet->place.y = 258, pet->wide[1] = 'w';
    for (int i = 0; i < 100000; i++)
        [dog retain];

    objc_initWeak(&watchers[0], lonely);
    for (int i = 1; i < 20; i++)
        objc_initWeak(&watchers[i], dog);
    heap_block = Block_copy(Block_copy(^{
        [pet speak];
    }));
    const uintptr_t policies[] = {0, 1, 3, 0x301, 0x303, 0x10001};
    for (uintptr_t key = 0; key < 100; key++)
        objc_setAssociatedObject(dog, (void *)key,
                                 ^{
                                 },
                                 policies[key % 6]);
    objc_setAssociatedObject(_objc_makeTaggedPointer(1, 0x1234), &dog, dog, 0);
}

int main(void)
{
    expected = fopen("expected.txt", "w");
    make_classes();
    make_objects();
    [[Mortal new] release];
}
