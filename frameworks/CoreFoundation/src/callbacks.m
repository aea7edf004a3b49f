// The callbacks for objects, and what all collections with callbacks share.
#import "callbacks.h"

#import <Foundation/Foundation.h>

const callbacks_t callbacks_for_objects = {FOR_OBJECTS, CFHash};

const void *callbacks_retain_object(CFAllocatorRef allocator, const void *value)
{
    return CFRetain(value);
}
const void *callbacks_copy_string(CFAllocatorRef allocator, const void *value)
{
    return CFStringCreateCopy(allocator, value);
}
void callbacks_release_object(CFAllocatorRef allocator, const void *value) { CFRelease(value); }

bool callbacks_are_for_objects(const callbacks_t *callbacks)
{
    // A caller's CFEqual may have another address than ours, and then gets the general code.
    return callbacks->retain == callbacks_retain_object &&
           callbacks->release == callbacks_release_object &&
           callbacks->describe == CFCopyDescription && callbacks->equal == CFEqual;
}

NSString *callbacks_describe(const callbacks_t *callbacks, const void *value)
{
    NSString *text = callbacks->describe ? CFBridgingRelease(callbacks->describe(value)) : nil;
    return text ?: [NSString stringWithFormat:@"<0x%lx>", (unsigned long)value];
}

NSString *callbacks_describe_all(const callbacks_t *callbacks, const void **values, CFIndex count,
                                 const char *brackets)
{
    NSMutableArray *parts = [NSMutableArray array];
    for (CFIndex i = 0; i < count; i++)
        [parts addObject:callbacks_describe(callbacks, values[i])];
    return [NSString stringWithFormat:@"%c%@%c", brackets[0],
                                      [parts componentsJoinedByString:@", "], brackets[1]];
}

void collection_check_mutable(bool is_mutable)
{
    if (!is_mutable)
        [NSException raise:NSInternalInconsistencyException
                    format:@"mutating method sent to immutable object"];
}

id collection_check_object(id object)
{
    if (!object)
        [NSException raise:NSInvalidArgumentException format:@"attempt to insert nil"];
    return object;
}
