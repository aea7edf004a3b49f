// Trees. A tree owns its children and its context's pointer, but not its parent.
#ifndef __COREFOUNDATION_CFTREE__
#define __COREFOUNDATION_CFTREE__

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFTree *CFTreeRef;

typedef const void *(*CFTreeRetainCallBack)(const void *info);
typedef void (*CFTreeReleaseCallBack)(const void *info);
typedef CFStringRef (*CFTreeCopyDescriptionCallBack)(const void *info);
typedef void (*CFTreeApplierFunction)(const void *child, void *context);

/// Any of the functions may be NULL.
typedef struct {
    CFIndex version;
    void *info;
    CFTreeRetainCallBack retain;
    CFTreeReleaseCallBack release;
    CFTreeCopyDescriptionCallBack copyDescription;
} CFTreeContext;

CF_EXPORT CFTypeID CFTreeGetTypeID(void);
CF_EXPORT CFTreeRef CFTreeCreate(CFAllocatorRef allocator, const CFTreeContext *context);
CF_EXPORT void CFTreeGetContext(CFTreeRef tree, CFTreeContext *context);
CF_EXPORT void CFTreeSetContext(CFTreeRef tree, const CFTreeContext *context);

/// NULL where there is no such tree.
CF_EXPORT CFTreeRef CFTreeGetParent(CFTreeRef tree);
CF_EXPORT CFTreeRef CFTreeGetNextSibling(CFTreeRef tree);
CF_EXPORT CFTreeRef CFTreeGetFirstChild(CFTreeRef tree);
CF_EXPORT CFTreeRef CFTreeGetChildAtIndex(CFTreeRef tree, CFIndex index);

CF_EXPORT CFTreeRef CFTreeFindRoot(CFTreeRef tree);
CF_EXPORT CFIndex CFTreeGetChildCount(CFTreeRef tree);
CF_EXPORT void CFTreeGetChildren(CFTreeRef tree, CFTreeRef *children);
CF_EXPORT void CFTreeApplyFunctionToChildren(CFTreeRef tree, CFTreeApplierFunction function,
                                             void *context);

/// The new tree must have no parent yet. A sibling goes after `tree`, which must have one.
CF_EXPORT void CFTreePrependChild(CFTreeRef tree, CFTreeRef child);
CF_EXPORT void CFTreeAppendChild(CFTreeRef tree, CFTreeRef child);
CF_EXPORT void CFTreeInsertSibling(CFTreeRef tree, CFTreeRef sibling);

/// Takes it from its parent.
CF_EXPORT void CFTreeRemove(CFTreeRef tree);
CF_EXPORT void CFTreeRemoveAllChildren(CFTreeRef tree);
CF_EXPORT void CFTreeSortChildren(CFTreeRef tree, CFComparatorFunction compare, void *context);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
