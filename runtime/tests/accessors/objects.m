// The calls behind synthesized object properties.

#import "objects.h"
#import <objc/objc-abi.h>

@interface Holder : NSObject {
  @public
    id _atomic;
}
@property (retain) id atomic;
@property (nonatomic, retain) id plain;
@property (copy) id atomicCopy;
@property (nonatomic, copy) id plainCopy;
@end
@implementation Holder
@end

static Holder *holder;
static ptrdiff_t offset;

static const char *held(void) { return ((Tracked *)holder->_atomic)->name; }

static void check_retaining(void (^set)(id value))
{
    Chatty *old = chatty("old"), *new = chatty("new");
    set(old);
    [old release];
    CHECK_NOTES("old.retain old.release");
    set(old);
    CHECK_NOTES("");
    // By the time the old value dies, the new one is stored and no lock is held.
    old->lastWords = ^(id self) {
        CHECK(holder->_atomic == new);
        set(new);
    };
    set(new);
    CHECK_NOTES("new.retain old.release ~old");
    set(nil);
    [new release];
    CHECK_NOTES("new.release new.release ~new");
}

static void check_copying(void (^set)(id value), const char *name, const char *deaths)
{
    id original = tracked("original");
    set(original);
    [original release];
    CHECK_NOTES("~original");
    CHECK_STRING(held(), name);
    set(holder->_atomic); // An identical value is still copied.
    set(nil);
    CHECK_NOTES(deaths);
}

static void getters(void)
{
    id value = holder->_atomic = chatty("v");
    CHECK(objc_getProperty(holder, @selector(atomic), offset, NO) == value);
    CHECK_NOTES("");
    @autoreleasepool {
        CHECK(objc_getProperty(holder, @selector(atomic), offset, YES) == value);
        CHECK_NOTES("v.retain v.autorelease");
        holder.atomic = nil;
        CHECK_NOTES("v.release");
        CHECK(holder.atomic == nil);
    }
    CHECK_NOTES("v.release ~v");
}

static void synthesized(void)
{
    id value = tracked("v");
    @autoreleasepool {
        holder.atomic = holder.plain = holder.atomicCopy = holder.plainCopy = value;
        CHECK(holder.atomic == value && holder.plain == value);
        CHECK(holder.atomicCopy != value && holder.plainCopy != value);
    }
    CHECK_EQUAL([value retainCount], 3);
    holder.atomic = holder.plain = holder.atomicCopy = holder.plainCopy = nil;
    [value release];
    CHECK_NOTES("~copy ~copy ~v");
}

int main(void)
{
    SEL sel = @selector(setAtomic:);
    holder = [Holder new];
    offset = ivar_getOffset(class_getInstanceVariable([Holder class], "_atomic"));

    check_retaining(^(id v) {
        objc_setProperty_atomic(holder, sel, v, offset);
    });
    check_retaining(^(id v) {
        objc_setProperty_nonatomic(holder, sel, v, offset);
    });
    check_copying(
        ^(id v) {
            objc_setProperty_atomic_copy(holder, sel, v, offset);
        },
        "copy", "~copy ~copy");
    check_copying(
        ^(id v) {
            objc_setProperty_nonatomic_copy(holder, sel, v, offset);
        },
        "copy", "~copy ~copy");
    for (int atomic = 0; atomic < 2; atomic++) {
        check_retaining(^(id v) {
            objc_setProperty(holder, sel, offset, v, atomic, 0);
        });
        check_copying(
            ^(id v) {
                objc_setProperty(holder, sel, offset, v, atomic, 1);
            },
            "copy", "~copy ~copy");
        check_copying(
            ^(id v) {
                objc_setProperty(holder, sel, offset, v, atomic, 2);
            },
            "mutable", "~mutable ~mutable");
    }
    getters();
    synthesized();

    // Offset 0 is the isa.
    CHECK(objc_getProperty(holder, sel, 0, YES) == [Holder class]);
    objc_setProperty(holder, sel, 0, [NSObject class], YES, 0);
    CHECK(object_getClass(holder) == [NSObject class]);
    objc_setProperty_nonatomic(holder, sel, [Holder class], 0);
    CHECK(object_getClass(holder) == [Holder class]);
    CHECK_EQUAL([holder retainCount], 1);
    [holder release];
}
