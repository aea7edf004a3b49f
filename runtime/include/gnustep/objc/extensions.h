// The calls that GNUstep Base expects of <objc/runtime.h> beyond Apple's.
#ifndef GRAFT_GNUSTEP_EXTENSIONS_H
#define GRAFT_GNUSTEP_EXTENSIONS_H

#include <objc/message.h>
#include <objc/runtime.h>

#include "slot.h"

// The function that a message would run, after +initialize and the resolvers. For a message that
// would be forwarded, it is one that forwards. For nil, it is one that returns zero.
OBJC_EXPORT IMP objc_msg_lookup(id receiver, SEL selector);
OBJC_EXPORT IMP objc_msg_lookup_super(struct objc_super *super, SEL selector);

// A selector is only a name on Apple's ABI. Its signatures are those of the methods of that name
// in the loaded classes, categories and protocols, and those registered here. Two that differ
// only in offsets, qualifiers or class names count as one.
OBJC_EXPORT SEL sel_registerTypedName_np(const char *name, const char *types);

// The selector's signature; NULL if it has none, or several.
OBJC_EXPORT const char *sel_getType_np(SEL selector);

// Stores up to `capacity` signatures, and returns how many there are.
OBJC_EXPORT unsigned sel_copyTypes_np(const char *name, const char **types, unsigned capacity);

// class_addMethod and class_replaceMethod for one object. The object gets a subclass of its own,
// which -class hides and object_getClass shows.
OBJC_EXPORT BOOL object_addMethod_np(id object, SEL name, IMP imp, const char *types);
OBJC_EXPORT IMP object_replaceMethod_np(id object, SEL name, IMP imp, const char *types);

// Puts a new class, _NSBlock, between the block classes and `superclass`. NO if it exists.
OBJC_EXPORT BOOL objc_create_block_classes_as_subclasses_of(Class superclass);

#endif
