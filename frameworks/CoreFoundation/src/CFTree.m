// Trees. A parent keeps its children in an array, and each child knows its index there.
#import "bridge.h"

#import <Foundation/Foundation.h>

__attribute__((visibility("hidden")))
@interface __CFTree : NSObject {
  @public
    CFTreeContext _context;
    CFTreeRef _parent;
    CFIndex _index;
    CFMutableArrayRef _children;
}
@end

static __CFTree *object_of(CFTreeRef tree) { return (id)tree; }

@implementation __CFTree
- (void)dealloc
{
    CFTreeRemoveAllChildren((void *)self);
    CFTreeSetContext((void *)self, &(CFTreeContext){0});
    CFRelease(_children);
    [super dealloc];
}

- (NSString *)description
{
    id info = _context.copyDescription ? CFBridgingRelease(_context.copyDescription(_context.info))
                                       : [NSString stringWithFormat:@"%p", _context.info];
    return [NSString stringWithFormat:@"<CFTree %p>{children = %ld, context = %@}", self,
                                      CFArrayGetCount(_children), info];
}
@end

CFTypeID CFTreeGetTypeID(void) { return TYPE_ID(__CFTree); }

CFTreeRef CFTreeCreate(CFAllocatorRef allocator, const CFTreeContext *context)
{
    __CFTree *tree = [__CFTree new];
    tree->_children = CFArrayCreateMutable(allocator, 0, &kCFTypeArrayCallBacks);
    CFTreeSetContext((void *)tree, context);
    return (void *)tree;
}

void CFTreeGetContext(CFTreeRef tree, CFTreeContext *context)
{
    *context = object_of(tree)->_context;
}

void CFTreeSetContext(CFTreeRef tree, const CFTreeContext *context)
{
    CFTreeContext old = object_of(tree)->_context;
    object_of(tree)->_context = *context;
    if (context->retain)
        object_of(tree)->_context.info = (void *)context->retain(context->info);
    if (old.release)
        old.release(old.info);
}

CFTreeRef CFTreeGetParent(CFTreeRef tree) { return object_of(tree)->_parent; }
CFTreeRef CFTreeGetFirstChild(CFTreeRef tree) { return CFTreeGetChildAtIndex(tree, 0); }
CFIndex CFTreeGetChildCount(CFTreeRef tree) { return CFArrayGetCount(object_of(tree)->_children); }

CFTreeRef CFTreeGetChildAtIndex(CFTreeRef tree, CFIndex index)
{
    return index >= 0 && index < CFTreeGetChildCount(tree)
               ? (void *)CFArrayGetValueAtIndex(object_of(tree)->_children, index)
               : NULL;
}

CFTreeRef CFTreeGetNextSibling(CFTreeRef tree)
{
    CFTreeRef parent = CFTreeGetParent(tree);
    return parent ? CFTreeGetChildAtIndex(parent, object_of(tree)->_index + 1) : NULL;
}

CFTreeRef CFTreeFindRoot(CFTreeRef tree)
{
    while (CFTreeGetParent(tree))
        tree = CFTreeGetParent(tree);
    return tree;
}

static CFRange all_children(CFTreeRef tree) { return CFRangeMake(0, CFTreeGetChildCount(tree)); }

void CFTreeGetChildren(CFTreeRef tree, CFTreeRef *children)
{
    CFArrayGetValues(object_of(tree)->_children, all_children(tree), (const void **)children);
}

void CFTreeApplyFunctionToChildren(CFTreeRef tree, CFTreeApplierFunction function, void *context)
{
    CFArrayApplyFunction(object_of(tree)->_children, all_children(tree), function, context);
}

static void number_children(CFTreeRef tree, CFIndex first)
{
    for (CFIndex index = first; index < CFTreeGetChildCount(tree); index++)
        object_of(CFTreeGetChildAtIndex(tree, index))->_index = index;
}

static void insert(CFTreeRef tree, CFIndex index, CFTreeRef child)
{
    if (!tree || CFTreeGetParent(child) || CFTreeFindRoot(tree) == child)
        [NSException raise:NSInvalidArgumentException
                    format:@"A tree has one parent, which is not below it, and a root no sibling"];
    CFArrayInsertValueAtIndex(object_of(tree)->_children, index, child);
    object_of(child)->_parent = tree;
    number_children(tree, index);
}

void CFTreePrependChild(CFTreeRef tree, CFTreeRef child) { insert(tree, 0, child); }

void CFTreeAppendChild(CFTreeRef tree, CFTreeRef child)
{
    insert(tree, CFTreeGetChildCount(tree), child);
}

void CFTreeInsertSibling(CFTreeRef tree, CFTreeRef sibling)
{
    insert(CFTreeGetParent(tree), object_of(tree)->_index + 1, sibling);
}

void CFTreeRemove(CFTreeRef tree)
{
    CFTreeRef parent = CFTreeGetParent(tree);
    CFIndex index = object_of(tree)->_index;
    if (!parent)
        return;
    object_of(tree)->_parent = NULL;
    CFArrayRemoveValueAtIndex(object_of(parent)->_children, index);
    number_children(parent, index);
}

void CFTreeRemoveAllChildren(CFTreeRef tree)
{
    for (CFIndex count = CFTreeGetChildCount(tree); count > 0; count--)
        CFTreeRemove(CFTreeGetChildAtIndex(tree, count - 1));
}

void CFTreeSortChildren(CFTreeRef tree, CFComparatorFunction compare, void *context)
{
    CFArraySortValues(object_of(tree)->_children, all_children(tree), compare, context);
    number_children(tree, 0);
}
