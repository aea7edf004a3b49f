#import "graph.h"

#import "keyed.h"
#import <Foundation/NSAttributedString.h>
#import <Foundation/NSHashTable.h>
#import <Foundation/NSMapTable.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSPointerArray.h>

enum { TALLEST = 4096 };

bool class_can_be_decoded(Class cls)
{
    return cls && class_getInstanceMethod(cls, @selector(initWithCoder:)) &&
           class_getClassMethod(cls, @selector(isSubclassOfClass:));
}

bool class_is_foundations(Class cls)
{
    return class_getImageName(cls) == class_getImageName([NSCoder class]);
}

traits_t traits_of(Class cls)
{
    traits_t traits = {cls, .is_foundations = class_is_foundations(cls)};
    if ([cls isSubclassOfClass:[NSDictionary class]])
        traits.compares = COMPARES_KEYS;
    else if ([cls isSubclassOfClass:[NSMapTable class]])
        traits.compares = COMPARES_EVERY_OTHER;
    for (Class other in
         @[ [NSSet class], [NSOrderedSet class], [NSHashTable class], [NSAttributedString class] ])
        if ([cls isSubclassOfClass:other])
            traits.compares = COMPARES_ALL;
    traits.is_collection = traits.compares || [cls isSubclassOfClass:[NSArray class]] ||
                           [cls isSubclassOfClass:[NSPointerArray class]] ||
                           cls == [_NSKeyedCoderOldStyleArray class];
    return traits;
}

NSString *scales_add(scales_t *scales, bulk_t part, bool is_key, NSUInteger *allowance)
{
    bool is_compared = scales->compares == COMPARES_ALL ||
                       (scales->compares == COMPARES_KEYS && is_key) ||
                       (scales->compares == COMPARES_EVERY_OTHER && scales->parts % 2 == 0);
    if (is_compared && part.weight > *allowance)
        return @"a key or a member of a set holds itself, or is far larger than the archive";
    if (part.height >= TALLEST)
        return @"collections nest too deeply";
    *allowance -= is_compared ? part.weight : 0;
    scales->parts++;
    scales->bulk.weight = MIN((uint64_t)scales->bulk.weight + part.weight + 1, UINT32_MAX);
    scales->bulk.height = MAX(scales->bulk.height, part.height + 1);
    return nil;
}

// An immutable collection exists only once its members do. If one of them refers back to it, a
// mutable one stands in for it, and is filled afterwards.
void node_refer(node_t *node)
{
    id object = node->object;
    Class cls = object == array_placeholder()        ? [NSMutableArray class]
                : object == dictionary_placeholder() ? [NSMutableDictionary class]
                : object == set_placeholder()        ? [NSMutableSet class]
                                                     : Nil;
    if (cls) {
        node->object = [cls new];
        node->is_stand_in = true;
    }
}

void node_decode(node_t *node, const traits_t *traits, NSCoder *coder, const scales_t *scales)
{
    bool is_weighed = traits->is_foundations || traits->is_collection;
    *node = (node_t){[traits->cls allocWithZone : NULL], { is_weighed ? UINT32_MAX : 0, 0 }, false};
    // The node has a reference of its own, for the objects that refer back to this one.
    id object = [[node->object retain] initWithCoder:coder];
    SCOPED id spare = node->is_stand_in && object ? object : node->object;
    if (!node->is_stand_in || !object)
        node->object = object;
    else if (serial_kind(object) == KIND_ARRAY)
        [node->object setArray:spare];
    else if (serial_kind(object) == KIND_DICTIONARY)
        [node->object setDictionary:spare];
    else
        [node->object setSet:spare];
    if (is_weighed)
        node->bulk = scales->bulk;
}
