// Bags: a table from each value to its count.
#import "table.h"

#import <Foundation/Foundation.h>

__attribute__((visibility("hidden")))
@interface __CFBag : NSObject {
  @public
    table_t _table;
    CFIndex _total;
}
@end

const CFBagCallBacks kCFTypeBagCallBacks = {FOR_OBJECTS, CFHash};
const CFBagCallBacks kCFCopyStringBagCallBacks = {FOR_STRINGS, CFHash};

static __CFBag *object_of(CFBagRef bag) { return (id)bag; }

@implementation __CFBag
- (void)dealloc
{
    table_destroy(&_table);
    [super dealloc];
}

- (BOOL)isEqual:(id)other
{
    if (![other isKindOfClass:[__CFBag class]] || CFBagGetCount((void *)other) != _total)
        return NO;
    FOR_EACH_ENTRY(entry, &_table)
    if (CFBagGetCountOfValue((void *)other, entry->key) != (CFIndex)entry->value)
        return NO;
    return YES;
}

- (NSUInteger)hash
{
    return _total;
}
- (NSString *)description
{
    return table_describe_keys(&_table);
}
@end

CFTypeID CFBagGetTypeID(void) { return TYPE_ID(__CFBag); }

CFMutableBagRef CFBagCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                   const CFBagCallBacks *callbacks)
{
    __CFBag *bag = [__CFBag new];
    table_init(&bag->_table, HASHING_CALLBACKS(allocator, callbacks), (callbacks_t){0});
    return (void *)bag;
}

CFBagRef CFBagCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                     const CFBagCallBacks *callbacks)
{
    CFMutableBagRef bag = CFBagCreateMutable(allocator, count, callbacks);
    for (CFIndex i = 0; i < count; i++)
        CFBagAddValue(bag, values[i]);
    object_of(bag)->_table.is_mutable = false;
    return bag;
}

static void *create_copy(CFBagRef bag, bool is_mutable)
{
    __CFBag *copy = [__CFBag new];
    table_init_copy(&copy->_table, &object_of(bag)->_table, is_mutable);
    copy->_total = CFBagGetCount(bag);
    return copy;
}

CFBagRef CFBagCreateCopy(CFAllocatorRef allocator, CFBagRef bag) { return create_copy(bag, false); }
CFMutableBagRef CFBagCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFBagRef bag)
{
    return create_copy(bag, true);
}

CFIndex CFBagGetCount(CFBagRef bag) { return object_of(bag)->_total; }

CFIndex CFBagGetCountOfValue(CFBagRef bag, const void *value)
{
    const entry_t *entry = table_find(&object_of(bag)->_table, value);
    return entry ? (CFIndex)entry->value : 0;
}

Boolean CFBagContainsValue(CFBagRef bag, const void *value)
{
    return CFBagGetCountOfValue(bag, value) > 0;
}

const void *CFBagGetValue(CFBagRef bag, const void *value)
{
    const entry_t *entry = table_find(&object_of(bag)->_table, value);
    return entry ? entry->key : NULL;
}

Boolean CFBagGetValueIfPresent(CFBagRef bag, const void *value, const void **member)
{
    const entry_t *entry = table_find(&object_of(bag)->_table, value);
    if (entry && member)
        *member = entry->key;
    return entry != NULL;
}

void CFBagApplyFunction(CFBagRef bag, CFBagApplierFunction function, void *context)
{
    FOR_EACH_ENTRY(entry, &object_of(bag)->_table)
    for (CFIndex left = (CFIndex)entry->value; left > 0; left--)
        function(entry->key, context);
}

static void append(const void *value, void *end) { *(*(const void ***)end)++ = value; }

void CFBagGetValues(CFBagRef bag, const void **values) { CFBagApplyFunction(bag, append, &values); }

static void change_count(__CFBag *bag, const void *value, CFIndex change)
{
    collection_check_mutable(bag->_table.is_mutable);
    entry_t *entry = table_find(&bag->_table, value);
    CFIndex count = (entry ? (CFIndex)entry->value : 0) + change;
    if (count < 0)
        return;
    bag->_total += change;
    if (count == 0)
        table_remove(&bag->_table, value);
    else if (entry)
        entry->value = (void *)count;
    else
        table_put(&bag->_table, value, (void *)count, TABLE_ADD);
}

void CFBagAddValue(CFMutableBagRef bag, const void *value)
{
    change_count(object_of(bag), value, 1);
}
void CFBagRemoveValue(CFMutableBagRef bag, const void *value)
{
    change_count(object_of(bag), value, -1);
}

void CFBagReplaceValue(CFMutableBagRef bag, const void *value)
{
    table_put(&object_of(bag)->_table, value, (void *)CFBagGetCountOfValue(bag, value),
              TABLE_REPLACE);
}

void CFBagSetValue(CFMutableBagRef bag, const void *value)
{
    (CFBagContainsValue(bag, value) ? CFBagReplaceValue : CFBagAddValue)(bag, value);
}

void CFBagRemoveAllValues(CFMutableBagRef bag)
{
    collection_check_mutable(object_of(bag)->_table.is_mutable);
    object_of(bag)->_total = 0;
    table_remove_all(&object_of(bag)->_table);
}
