// The methods that GNUstep's root class has beyond a Mac's.

#import <Foundation/NSAutoreleasePool.h>
#import <Foundation/NSException.h>
#import <Foundation/NSHashTable.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

static bool checks_releases;

static void check_spare_reference(id object)
{
    if (checks_releases &&
        [NSAutoreleasePool autoreleaseCountForObject:object] >= [object retainCount])
        [NSException raise:NSGenericException
                    format:@"<%s: %p> would be released too many times",
                           object_getClassName(object), object];
}

static void release_checked(id self)
{
    check_spare_reference(self);
    _objc_rootRelease(self);
}

static id autorelease_checked(id self)
{
    check_spare_reference(self);
    return _objc_rootAutorelease(self);
}

@implementation NSObject (GNUstep)

+ (void)enableDoubleReleaseCheck:(BOOL)enable
{
    checks_releases = enable;
    if (enable) {
        class_replaceMethod([NSObject class], @selector(release), (IMP)release_checked, NULL);
        class_replaceMethod([NSObject class], @selector(autorelease), (IMP)autorelease_checked,
                            NULL);
    }
}

+ (void)poseAsClass:(Class)cls
{
    [NSException raise:NSInternalInconsistencyException
                format:@"%@ cannot pose as %@: this runtime has no posing", self, cls];
}

- (BOOL)isClass
{
    return object_isClass(self);
}

- (id)error:(const char *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "error: %s\n", object_getClassName(self));
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}

@end

// Whether the object was not yet counted.
static bool visit(id object, NSHashTable *counted)
{
    return !NSHashInsertIfAbsent(counted, object);
}

// Base's own classes call this.
NSUInteger GSPrivateMemorySize(NSObject *object, NSHashTable *counted)
{
    return visit(object, counted) ? class_getInstanceSize(object_getClass(object)) : 0;
}

@implementation NSObject (MemoryFootprint)

+ (NSUInteger)contentSizeOf:(NSObject *)object excluding:(NSHashTable *)counted
{
    NSUInteger size = 0;
    for (Class cls = object_getClass(object); cls; cls = class_getSuperclass(cls)) {
        Ivar *ivars = class_copyIvarList(cls, NULL);
        for (Ivar *ivar = ivars; ivar && *ivar; ivar++)
            if (*ivar_getTypeEncoding(*ivar) == _C_ID)
                size += [object_getIvar(object, *ivar) sizeInBytesExcluding:counted];
        free(ivars);
    }
    return size;
}

- (NSUInteger)sizeInBytes
{
    NSHashTable *counted = NSCreateHashTable(NSNonOwnedPointerHashCallBacks, 0);
    NSUInteger size = [self sizeInBytesExcluding:counted];
    NSFreeHashTable(counted);
    return size;
}

- (NSUInteger)sizeInBytesExcluding:(NSHashTable *)counted
{
    NSUInteger own = visit(self, counted) ? [self sizeOfInstance] : 0;
    return own ? own + [self sizeOfContentExcluding:counted] : 0;
}

// A class that owns more memory overrides this.
- (NSUInteger)sizeOfContentExcluding:(NSHashTable *)counted
{
    return 0;
}

- (NSUInteger)sizeOfInstance
{
    if (_objc_isTaggedPointer(self) || object_isClass(self))
        return 0;
    return class_getInstanceSize(object_getClass(self));
}

@end
