// The methods of arrays, dictionaries, sets and their kin give a Mac's answers.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/expect.h"
#import <objc/runtime.h>

// Only the primitives.
@interface Stack : NSMutableArray
@end

@implementation Stack {
    NSMutableArray *_items;
}
- (instancetype)init
{
    if ((self = [super init]))
        _items = [NSMutableArray new];
    return self;
}
- (NSUInteger)count
{
    return _items.count;
}
- (id)objectAtIndex:(NSUInteger)index
{
    return _items[index];
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    [_items insertObject:object atIndex:index];
}
- (void)removeObjectAtIndex:(NSUInteger)index
{
    [_items removeObjectAtIndex:index];
}
@end

@interface Doubles : NSDictionary
@end

@implementation Doubles
- (NSUInteger)count
{
    return 2;
}
- (id)objectForKey:(NSString *)key
{
    return [words(@"a b") containsObject:key] ? [key stringByAppendingString:key] : nil;
}
- (NSEnumerator *)keyEnumerator
{
    return words(@"a b").objectEnumerator;
}
@end

@interface Page : NSObject <NSDiscardableContent, NSCacheDelegate>
@property (getter=isContentDiscarded) BOOL contentDiscarded;
@end

@implementation Page
- (BOOL)beginContentAccess
{
    return YES;
}
- (void)endContentAccess
{
}
- (void)discardContentIfPossible
{
    note("discard");
}
- (void)cache:(NSCache *)cache willEvictObject:(id)object
{
    CHECK([cache objectForKey:@"absent"] == nil);
    note("%s", [object description].UTF8String);
}
@end

static NSComparator ascending = ^(NSString *first, NSString *second) {
    return [first compare:second];
};

static void arrays(Class cls)
{
    NSMutableArray *array = [cls arrayWithArray:words(@"a b c b")];
    BOOL (^is_b)(id, NSUInteger, BOOL *) = ^(id object, NSUInteger index, BOOL *stop) {
        return [object isEqual:@"b"];
    };
    CHECK_EQUAL([array indexOfObjectPassingTest:is_b], 1);
    CHECK_EQUAL([array indexOfObjectWithOptions:NSEnumerationReverse passingTest:is_b], 3);
    CHECK_EQUAL([array indexOfObjectAtIndexes:indexes(@"2 3") options:0 passingTest:is_b], 3);
    for (NSUInteger options = 0; options < 4; options++)
        CHECK_SAME([array indexesOfObjectsWithOptions:options passingTest:is_b], indexes(@"1 3"));
    [array enumerateObjectsAtIndexes:indexes(@"0 2")
                             options:NSEnumerationReverse
                          usingBlock:^(NSString *object, NSUInteger index, BOOL *stop) {
                              note("%lu%s", index, object.UTF8String);
                          }];
    CHECK_NOTES("2c 0a");
    CHECK_SAME([array valueForKey:@"uppercaseString"], words(@"A B C B"));
    CHECK_SAME([array valueForKey:@"@count"], @4);

    [array insertObjects:words(@"x y") atIndexes:indexes(@"0 5")];
    CHECK_SAME(array, words(@"x a b c b y"));
    [array removeObject:@"b"];
    [array exchangeObjectAtIndex:0 withObjectAtIndex:3];
    [array replaceObjectsInRange:NSMakeRange(1, 2) withObjectsFromArray:array];
    CHECK_SAME(array, words(@"y y a c x x"));
    [array sortUsingSelector:@selector(compare:)];
    array[6] = @"z";
    CHECK_SAME([array componentsJoinedByString:@""], @"acxxyyz");

    NSUInteger (^search)(id, NSUInteger) = ^(id object, NSUInteger options) {
        return [array indexOfObject:object
                      inSortedRange:NSMakeRange(1, 6)
                            options:options
                    usingComparator:ascending];
    };
    CHECK_EQUAL(search(@"x", NSBinarySearchingFirstEqual), 2);
    CHECK_EQUAL(search(@"x", NSBinarySearchingLastEqual), 3);
    CHECK_EQUAL(search(@"x", NSBinarySearchingLastEqual | NSBinarySearchingInsertionIndex), 4);
    CHECK_EQUAL(search(@"a", 0), NSNotFound);
    CHECK_EQUAL(search(@"a", NSBinarySearchingInsertionIndex), 1);

    CHECK_RAISES(NSRangeException, [array objectAtIndex:7]);
    CHECK_RAISES(NSRangeException, [array subarrayWithRange:NSMakeRange(1, NSUIntegerMax)]);
    CHECK_RAISES(NSRangeException, [array removeObjectsAtIndexes:indexes(@"0 7")]);
    CHECK_RAISES(NSInvalidArgumentException, [array addObject:nothing()]);
    CHECK_RAISES(NSInvalidArgumentException, [array sortUsingSelector:@selector(addObject:)]);
    CHECK_SAME(array, words(@"a c x x y y z"));
    [array enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) {
        [array removeObjectAtIndex:index];
    }];
    CHECK_SAME(array, words(@"c x y"));
}

static void loops(void)
{
    NSArray *list = words(@"a b");
    NSMutableArray *array = [list mutableCopy];
    NSMutableDictionary *dictionary = [[Doubles new] mutableCopy];
    NSMutableSet *set = [NSMutableSet setWithArray:list];
    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSetWithArray:list];
    NSCountedSet *counted = [NSCountedSet setWithArray:list];
    for (id collection in @[
             list, array, dictionary, [dictionary copy], [Doubles new], set, [set copy], ordered,
             [ordered copy], counted, list.reverseObjectEnumerator
         ]) {
        NSMutableArray *kept = [NSMutableArray array];
        for (__unused id object in collection)
            [kept addObject:collection];
        CHECK_EQUAL(kept.count, 2);
    }
    for (id collection in @[ array, set, ordered, counted ]) {
        CHECK_RAISES(NSGenericException,
                     for (id object in collection)[collection addObject:@[ object ]]);
        CHECK_RAISES(
            NSGenericException,
            for (id object in [collection objectEnumerator])[collection removeObject:object]);
    }
    CHECK_RAISES(NSGenericException, for (id key in dictionary) dictionary[key] = nil);

    NSEnumerator *lines = words(@"header one two").objectEnumerator;
    for (__unused id line in lines)
        break;
    CHECK_SAME(lines.allObjects, words(@"one two"));
    CHECK(lines.nextObject == nil);
}

static void dictionaries(void)
{
    CHECK_SAME([Doubles new], @{@"a" : @"aa", @"b" : @"bb"});
    CHECK_SAME(([NSDictionary dictionaryWithObjectsAndKeys:@"aa", @"a", @"bb", @"b", nil]),
               [Doubles new]);
    NSMutableString *key = [@"key" mutableCopy];
    NSDictionary *copied = @{key : @1};
    [key appendString:@"s"];
    CHECK_SAME(copied[@"key"], @1);
    CHECK(copied[nothing()] == nil);
    CHECK_RAISES(NSInvalidArgumentException, (void)@{@"a" : nothing()});

    NSMutableDictionary<id, NSNumber *> *sizes =
        [@{@"a" : @3,
           @"b" : @1,
           @"c" : @2,
           @1 : @0} mutableCopy];
    CHECK_SAME(sizes[@1.0], @0);
    [sizes removeObjectForKey:@YES];
    CHECK_SAME([sizes keysSortedByValueUsingSelector:@selector(compare:)], words(@"b c a"));
    CHECK_SAME([sizes objectsForKeys:words(@"a z") notFoundMarker:@0], @[ @3, @0 ]);
    CHECK_SAME([sizes keysOfEntriesWithOptions:NSEnumerationConcurrent
                                   passingTest:^BOOL(id name, NSNumber *size, BOOL *stop) {
                                       return size.intValue > 1;
                                   }],
               [NSSet setWithArray:words(@"a c")]);
    [sizes enumerateKeysAndObjectsUsingBlock:^(NSString *name, id size, BOOL *stop) {
        note("%s", name.UTF8String);
        [sizes removeObjectsForKeys:@[ name, @"b" ]];
    }];
    CHECK_NOTES("a c");
    CHECK(class_getProperty([NSDictionary class], "count") &&
          class_getProperty([NSArray class], "count"));
    CHECK([[[@[] class] arrayWithObject:@1] count] == 1 &&
          [[[@{} class] dictionaryWithDictionary:copied] count] == 1);
}

static void sets(void)
{
    NSCountedSet *bag = [NSCountedSet setWithArray:words(@"a b a")];
    CHECK(![bag isEqual:[NSCountedSet setWithArray:words(@"a b")]]);
    [bag unionSet:[bag copy]];
    [bag minusSet:[NSSet setWithArray:words(@"a b")]];
    CHECK([bag countForObject:@"a"] == 3 && [bag countForObject:@"b"] == 1);

    NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithArray:words(@"a b c a d")];
    NSArray *view = set.array;
    [set moveObjectsAtIndexes:indexes(@"2 3") toIndex:0];
    CHECK_SAME(view, words(@"c d a b"));
    [set exchangeObjectAtIndex:3 withObjectAtIndex:1];
    set[0] = @"a";
    CHECK_SAME(view, words(@"c b a d"));
    [set sortRange:NSMakeRange(0, 3) options:0 usingComparator:ascending];
    CHECK_SAME([set reversedOrderedSet].array, words(@"d c b a"));
    [set intersectSet:[NSSet setWithArray:words(@"d b z")]];
    CHECK_SAME(
        [NSOrderedSet orderedSetWithOrderedSet:set range:NSMakeRange(1, 1) copyItems:YES].set,
        [NSSet setWithObject:@"d"]);
}

static void index_sets(void)
{
    NSMutableIndexSet *set = [indexes(@"1 2 3 7 8 12") mutableCopy];
    [set enumerateRangesInRange:NSMakeRange(2, 6)
                        options:NSEnumerationReverse
                     usingBlock:^(NSRange range, BOOL *stop) {
                         note("%lu+%lu", range.location, range.length);
                     }];
    CHECK_NOTES("7+1 2+2");
    NSUInteger buffer[2];
    NSRange range = {3, 20};
    CHECK([set getIndexes:buffer maxCount:2 inIndexRange:&range] == 2 && buffer[1] == 7);
    CHECK(NSEqualRanges(range, NSMakeRange(8, 15)));
    CHECK([set.description
        hasSuffix:@">[number of indexes: 6 (in 3 ranges), indexes: (1-3 7-8 12)]"]);
    CHECK_RAISES(NSRangeException, [set addIndex:NSNotFound]);
    CHECK_RAISES(NSRangeException, [set shiftIndexesStartingAtIndex:0 by:NSIntegerMax]);

    NSIndexPath *path = [[NSIndexPath indexPathWithIndex:4] indexPathByAddingIndex:2];
    CHECK([path.description hasSuffix:@"{length = 2, path = 4 - 2}"]);
    CHECK_EQUAL([path compare:[path indexPathByRemovingLastIndex]], NSOrderedDescending);
    CHECK_EQUAL([path indexAtPosition:2], NSNotFound);
}

static void descriptions(void)
{
    CHECK_SAME((@[ @"a", @"é \"", @1.5, @[ @1 ], [NSNull null] ].description),
               @"(\n    a,\n    \"\\U00e9 \\\"\",\n    \"1.5\",\n        (\n        1\n    ),\n    "
               @"\"<null>\"\n)");
    CHECK_SAME((@{@"b" : @{},
                  @"a_" : @2}
                    .description),
               @"{\n    \"a_\" = 2;\n    b =     {\n    };\n}");
    CHECK_SAME([NSSet setWithObject:@"a"].description, @"{(\n    a\n)}");
    CHECK_SAME(@[].description, @"(\n)");
    CHECK_SAME(@{@"a" : @"b"}.descriptionInStringsFileFormat, @"\"a\" = \"b\";\n");
}

static __attribute__((noinline)) NSSortDescriptor *by_length(int sign)
{
    return [NSSortDescriptor
        sortDescriptorWithKey:@"length"
                    ascending:YES
                   comparator:^NSComparisonResult(NSNumber *first, NSNumber *second) {
                       return sign * [first compare:second];
                   }];
}

static void sort_descriptors(void)
{
    CHECK(![NSSortDescriptor sortDescriptorWithKey:@"k" ascending:YES].comparator);
    NSArray *descriptors = @[
        by_length(-1),
        [NSSortDescriptor sortDescriptorWithKey:nil ascending:NO].reversedSortDescriptor,
        by_length(1)
    ];
    CHECK_SAME([words(@"b cc a bb") sortedArrayUsingDescriptors:descriptors], words(@"bb cc a b"));
    CHECK_SAME([(@[ @{@"n" : @1}, @{} ]) sortedArrayUsingDescriptors:@[
                   [NSSortDescriptor sortDescriptorWithKey:@"n" ascending:YES]
               ]][0],
               @{});
}

static void caches(void)
{
    NSCache *holder = [NSCache new];
    NSPurgeableData *data = [NSPurgeableData dataWithData:bytes_of(@"kept")];
    [holder setObject:data forKey:@1];
    [data discardContentIfPossible];
    CHECK_SAME([holder objectForKey:@1], bytes_of(@"kept"));
    [data endContentAccess];
    [data discardContentIfPossible];
    CHECK(![holder objectForKey:@1] && ![data beginContentAccess] && !data.length);

    NSCache *cache = [NSCache new];
    Page *page = [Page new];
    for (int i = 0; i < 20; i++)
        [cache setObject:page forKey:@(i)];
    CHECK_NOTES("");
    page.contentDiscarded = YES;
    CHECK([cache objectForKey:@1] == nil);
    CHECK_NOTES("discard");

    NSCache *small = [NSCache new];
    small.delegate = page;
    small.countLimit = 2;
    [small setObject:@"a" forKey:@1];
    [small setObject:@"b" forKey:@2];
    CHECK_SAME([small objectForKey:@1], @"a");
    [small setObject:@"c" forKey:@3 cost:5];
    CHECK_NOTES("b");
    small.totalCostLimit = 4;
    CHECK_NOTES("a c");
}

static void pointer_collections(void)
{
    NSMapTable *numbers = NSCreateMapTable(NSIntegerMapKeyCallBacks, NSIntegerMapValueCallBacks, 0);
    for (long i = 0; i < 100; i++)
        NSMapInsert(numbers, (void *)i, (void *)(2 * i));
    void *key, *value;
    NSMapEnumerator enumerator = NSEnumerateMapTable(numbers);
    while (NSNextMapEnumeratorPair(&enumerator, &key, &value))
        if ((long)key % 2)
            NSMapRemove(numbers, key);
    CHECK(NSCountMapTable(numbers) == 50 && NSMapGet(numbers, (void *)8) == (void *)16);
    CHECK(NSMapMember(numbers, 0, &key, &value) && !value &&
          NSCompareMapTables(numbers, [numbers copy]));
    CHECK_RAISES(NSInvalidArgumentException, NSMapInsertKnownAbsent(numbers, 0, 0));
    CHECK_RAISES(NSInvalidArgumentException, NSMapInsert(numbers, NSNotAnIntegerMapKey, 0));
    CHECK_RAISES(NSInvalidArgumentException, [NSKeyedArchiver archivedDataWithRootObject:numbers]);

    NSHashTable *texts = [NSHashTable hashTableWithOptions:NSPointerFunctionsMallocMemory |
                                                           NSPointerFunctionsCStringPersonality |
                                                           NSPointerFunctionsCopyIn];
    char text[] = "one";
    NSHashInsert(texts, text);
    *text = 'O';
    CHECK_STRING(NSHashGet(texts, "one"), "one");
    CHECK(!NSHashGet(texts, text));
    CHECK_SAME(texts.description, @"NSHashTable {\n[0] one\n}\n");
    CHECK_RAISES(NSInvalidArgumentException,
                 [NSHashTable hashTableWithOptions:NSPointerFunctionsMallocMemory]);

    NSMutableString *first = [@"same" mutableCopy], *second = [first mutableCopy];
    NSHashTable *equals = [NSHashTable new];
    NSMutableArray *later = [NSMutableArray array];
    [equals addObject:@[]];
    [equals addObject:later];
    CHECK(equals.count == 1 && equals.anyObject == later);

    NSHashTable *by_address =
        [NSHashTable hashTableWithOptions:NSHashTableObjectPointerPersonality];
    NSMapTable *copying = [NSMapTable mapTableWithKeyOptions:NSMapTableCopyIn valueOptions:0];
    for (id each in @[ first, second ]) {
        [by_address addObject:each];
        [copying setObject:each forKey:each];
    }
    [first setString:@"other"];
    CHECK(by_address.count == 2 && copying.count == 1 && [copying objectForKey:@"same"] == second);
    CHECK_RAISES(NSGenericException, for (id each in by_address)[by_address removeObject:each]);

    NSPointerArray *array = [NSPointerArray strongObjectsPointerArray];
    array.count = 3;
    [array replacePointerAtIndex:1 withPointer:(__bridge void *)first];
    CHECK_RAISES(NSRangeException, [array pointerAtIndex:3]);
    NSHashTable *set = [NSHashTable new];
    [set addObject:second];
    for (id each in @[ array, copying, set ]) {
        NSData *data = [NSKeyedArchiver archivedDataWithRootObject:each
                                             requiringSecureCoding:YES
                                                             error:NULL];
        CHECK_SAME([NSKeyedUnarchiver unarchivedObjectOfClass:[each class]
                                                     fromData:data
                                                        error:NULL],
                   each);
    }
    [array compact];
    CHECK(array.count == 1 && [array pointerAtIndex:0] == (__bridge void *)first);
}

int main(void)
{
    @autoreleasepool {
        arrays([NSMutableArray class]);
        arrays([Stack class]);
        loops();
        dictionaries();
        sets();
        index_sets();
        descriptions();
        sort_descriptors();
        caches();
        pointer_collections();
    }
}
