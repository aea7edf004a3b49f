// What Foundation's two root classes, NSObject and NSProxy, have in common.

#import <Foundation/NSObject.h>

#pragma GCC visibility push(hidden)

// "<Class: address>"
NSString *root_description(id object);

// The signature of a method of the class or metaclass, or of one that its protocols declare. Or
// nil.
NSMethodSignature *root_signature(Class cls, SEL selector);

_Noreturn void root_raise_unrecognized(id receiver, SEL selector);

// Makes every object pass through NSAllocateObject and NSDeallocateObject, for debugging's sake.
// That costs the runtime's fast paths, for good.
void GraftWatchAllocations(void);

// Destroys the object and keeps its memory, to report any message that it still gets.
void zombie_make(id object);

#pragma GCC visibility pop
