// For classes whose instances the compiler or the linker lays out.
#ifndef GRAFT_COREFOUNDATION_CONSTANT_H
#define GRAFT_COREFOUNDATION_CONSTANT_H

// The methods of an object that counts no references, and never dies.
// clang-format off
#define CONSTANT_OBJECT_METHODS \
    - (instancetype)retain { return self; } \
    - (oneway void)release {} \
    - (instancetype)autorelease { return self; } \
    - (NSUInteger)retainCount { return NSUIntegerMax; } \
    - (BOOL)allowsWeakReference { return YES; } \
    - (BOOL)retainWeakReference { return YES; }
// clang-format on

#endif
