// NSEnumerator, and the one concrete enumerator that serves every collection.

#import "collections.h"

@implementation NSEnumerator

- (id)nextObject
{
    raise_only_for_subclasses(self, _cmd);
}

- (NSArray *)allObjects
{
    NSMutableArray *objects = [NSMutableArray array];
    for (id object; (object = [self nextObject]);)
        [objects addObject:object];
    return objects;
}

// One at a time, so that a loop that is left early has used up only what it saw.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    state->itemsPtr = buffer;
    state->mutationsPtr = &collection_no_mutations;
    return length && (buffer[0] = [self nextObject]);
}

@end

@interface GraftEnumerator : NSEnumerator {
  @package
    id _owner;
    id (^_objectAt)(size_t);
    size_t _next, _count;
    const unsigned long *_mutations;
    unsigned long _mutationsAtStart;
}
@end

@implementation GraftEnumerator

- (void)dealloc
{
    [_objectAt release];
    [_owner release];
    [super dealloc];
}

- (id)nextObject
{
    if (_next == _count)
        return nil;
    if (*_mutations != _mutationsAtStart)
        [NSException raise:NSGenericException
                    format:@"*** Collection <%s: %p> was mutated while being enumerated.",
                           object_getClassName(_owner), _owner];
    return _objectAt(_next++);
}

@end

NSEnumerator *collection_enumerator(id owner, size_t count, const unsigned long *mutations,
                                    id (^object_at)(size_t))
{
    GraftEnumerator *enumerator = [GraftEnumerator new];
    enumerator->_owner = [owner retain];
    enumerator->_objectAt = [object_at copy];
    enumerator->_count = count;
    enumerator->_mutations = mutations;
    enumerator->_mutationsAtStart = *mutations;
    return [enumerator autorelease];
}
