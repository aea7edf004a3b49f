// The calls that take an object of any type.
#import "bridge.h"

#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>
#include <os/lock.h>

static id required(CFTypeRef object, const char *function)
{
    if (!object) {
        fprintf(stderr, "*** %s() called with NULL ***\n", function);
        abort();
    }
    return (id)object;
}

CFTypeRef CFRetain(CFTypeRef object) { return objc_retain(required(object, __func__)); }
void CFRelease(CFTypeRef object) { objc_release(required(object, __func__)); }
CFTypeRef CFAutorelease(CF_CONSUMED CFTypeRef object)
{
    return objc_autorelease(required(object, __func__));
}
CFIndex CFGetRetainCount(CFTypeRef object)
{
    return MIN([required(object, __func__) retainCount], (NSUInteger)LONG_MAX);
}
CFHashCode CFHash(CFTypeRef object) { return [required(object, __func__) hash]; }

Boolean CFEqual(CFTypeRef left, CFTypeRef right)
{
    return required(left, __func__) == required(right, __func__) || [(id)left isEqual:(id)right];
}

CFTypeID CFGetTypeID(CFTypeRef object)
{
    if (required(object, __func__) == (id)kCFBooleanTrue || object == kCFBooleanFalse)
        return CFBooleanGetTypeID();
    Class type = [(id)object class], number = [NSNumber class];
    while (type != number && class_getSuperclass(class_getSuperclass(type)))
        type = class_getSuperclass(type);
    return (CFTypeID)type;
}

CFStringRef CFCopyTypeIDDescription(CFTypeID type)
{
    const char *name = class_getName((Class)type);
    name = strstr(name, "CF") ?: name;
    bool has_prefix = strncmp(name, "CF", 2) == 0 || strncmp(name, "NS", 2) == 0;
    return CREATED([[NSString alloc] initWithFormat:@"CF%s", has_prefix ? name + 2 : "Type"]);
}

CFStringRef CFCopyDescription(CFTypeRef object) { return OWNED([(id)object description]); }

void CFShow(CFTypeRef object)
{
    @autoreleasepool {
        fprintf(stderr, "%s\n", [[(id)object description] UTF8String] ?: "(null)");
    }
}

CFTypeID CFNullGetTypeID(void) { return TYPE_ID(NSNull); }

const void *bridge_keep(id owner, id value)
{
    static os_unfair_lock lock;
    if (!value || !owner)
        return value;
    os_unfair_lock_lock(&lock);
    NSMutableSet *kept = objc_getAssociatedObject(owner, &lock);
    if (!kept) {
        kept = [NSMutableSet set];
        objc_setAssociatedObject(owner, &lock, kept, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    id first = [kept member:value];
    if (!first)
        [kept addObject:value];
    os_unfair_lock_unlock(&lock);
    return first ?: value;
}

void bridge_check_range(const char *function, CFRange range, CFIndex count)
{
    if (range.location < 0 || range.length < 0 || range.length > count - range.location)
        [NSException raise:NSRangeException
                    format:@"%s: range {%ld, %ld} is out of bounds; the count is %ld", function,
                           range.location, range.length, count];
}

void *bridge_reallocate(void *block, size_t count, size_t size)
{
    void *result = reallocarray(block, count ?: 1, size);
    if (!result) {
        [NSException raise:NSMallocException format:@"no memory for %zu items", count];
        __builtin_unreachable();
    }
    return result;
}
