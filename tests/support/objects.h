// Objects that tell what happens to them, through note(). For one file of a program, without ARC.

#import "check.h"
#import <objc/NSObject.h>
#import <objc/message.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

// Notes "~name" when it dies, and then runs `lastWords`. Its copies are named "copy" and "mutable".
@interface Tracked : NSObject {
  @public
    const char *name;
    void (^lastWords)(id self);
}
@end

// Also notes "name.retain", "name.release" and "name.autorelease".
@interface Chatty : Tracked
@end

static inline id make(Class cls, const char *name)
{
    Tracked *object = [cls new];
    object->name = name;
    return object;
}

static inline Tracked *tracked(const char *name) { return make([Tracked class], name); }

static inline Chatty *chatty(const char *name) { return make([Chatty class], name); }

// Lets the object die, running the block in the middle of its -dealloc.
static inline void during_dealloc(Tracked *object, void (^block)(id self))
{
    object->lastWords = block;
    [object release];
}

// Registers a new, empty class.
static inline Class subclass(Class superclass, const char *name)
{
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

@implementation Tracked
- (id)copyWithZone:(struct _NSZone *)zone
{
    CHECK(zone == NULL);
    return tracked("copy");
}

- (id)mutableCopyWithZone:(struct _NSZone *)zone
{
    CHECK(zone == NULL);
    return tracked("mutable");
}

- (void)dealloc
{
    note("~%s", name ? name : object_getClassName(self));
    if (lastWords)
        lastWords(self);
    [super dealloc];
}
@end

@implementation Chatty
- (id)retain
{
    note("%s.retain", name);
    return [super retain];
}

- (oneway void)release
{
    note("%s.release", name);
    [super release];
}

- (id)autorelease
{
    note("%s.autorelease", name);
    return [super autorelease];
}
@end
