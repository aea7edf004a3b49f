// Keyed archives keep graphs whole, check classes where asked to, and survive damage.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "../collections/parts/expect.h"

@interface Link : NSObject <NSSecureCoding, NSKeyedUnarchiverDelegate>
@property id next;
@property (weak) id owner;
@end

@implementation Link
+ (BOOL)supportsSecureCoding
{
    return YES;
}
- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding) {
        _next = [coder decodeObject];
        return self;
    }
    _next = [coder decodeObjectOfClass:[Link class] forKey:@"next"];
    _owner = [coder decodeObjectOfClass:[Link class] forKey:@"$class"];
    return self;
}
- (void)encodeWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding)
        return [coder encodeObject:_next];
    [coder encodeObject:_next forKey:@"next"];
    [coder encodeConditionalObject:_owner forKey:@"$class"];
}
- (Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray *)names
{
    note("%s", [names componentsJoinedByString:@" "].UTF8String);
    return [Link class];
}
@end

@interface Unsafe : Link
@end

@implementation Unsafe
+ (BOOL)supportsSecureCoding
{
    return NO;
}
@end

static NSData *archived(id object) { return [NSKeyedArchiver archivedDataWithRootObject:object]; }

static id securely(NSData *data, NSArray *classes)
{
    NSError *error = nil;
    id object = [NSKeyedUnarchiver unarchivedObjectOfClasses:[NSSet setWithArray:classes]
                                                    fromData:data
                                                       error:&error];
    CHECK(object ? !error : [error.domain isEqual:NSCocoaErrorDomain]);
    return object;
}

typedef struct {
    long count;
    _Complex double pair;
    union {
        long whole;
        double real;
    } either;
} mixed_t;

static NSArray *collections(void)
{
    return @[
        @"$null",
        @"é",
        @-1,
        @2.5,
        @YES,
        bytes_of(@"x"),
        [NSDate dateWithTimeIntervalSinceReferenceDate:0.25],
        [@[ @1 ] mutableCopy],
        @{@1 : @[]},
        [NSSet setWithObject:@"a"],
        [NSCountedSet setWithArray:words(@"a b a")],
        [NSOrderedSet orderedSetWithArray:words(@"b a")],
        indexes(@"1 5 6 5000000000"),
        indexes(@"9"),
        [NSIndexPath indexPathForItem:300 inSection:2],
        [NSSortDescriptor sortDescriptorWithKey:@"k" ascending:NO],
        [@"text" mutableCopy],
        [NSNull null],
        [[NSAttributedString alloc] initWithString:@"ab" attributes:@{
            @"k" : @1
        }],
        [NSValue valueWithBytes:&(mixed_t) { 1, {2, 3}, {4} } objCType:@encode(mixed_t)]
    ];
}

static void graphs(void)
{
    NSArray *values = collections();
    CHECK_SAME(
        [NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:values]],
        values);
    NSMutableArray *classes = [NSMutableArray arrayWithObject:[NSArray class]];
    for (id value in values)
        [classes addObject:[value classForCoder]];
    CHECK_SAME(securely([NSKeyedArchiver archivedDataWithRootObject:values
                                              requiringSecureCoding:YES
                                                              error:NULL],
                        classes),
               values);

    Link *parent = [Link new], *child = parent.next = [Link new];
    child.owner = parent;
    Link *read = securely(archived(parent), @[ [Link class] ]);
    CHECK([read.next owner] == read);
    CHECK([securely(archived(child), @[ [Link class] ]) owner] == nil);
    NSArray *pair = [NSKeyedUnarchiver unarchiveObjectWithData:archived(@[ child, parent ])];
    CHECK([pair[0] owner] == pair[1] && [pair[1] next] == pair[0]);
}

static void by_hand(NSPropertyListFormat format)
{
    NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:YES];
    archiver.outputFormat = format;
    [archiver setClassName:@"Gone" forClass:[Link class]];
    [archiver encodeObject:[Link new] forKey:@"link"];
    [archiver encodeInt64:1LL << 40 forKey:@"large"];
    [archiver encodeRect:NSMakeRect(0.1, 1234567.5, 3, 4) forKey:@"rect"];
    [archiver
        encodeValuesOfObjCTypes:"i:[2s]", &(int){-7}, &(SEL) { @selector(next) }, (short[]){1, 2}];
    NSData *data = archiver.encodedData;
    CHECK_RAISES(NSInvalidArchiveOperationException, [archiver encodeInt:1 forKey:@"late"]);

    NSError *error;
    NSKeyedUnarchiver *unarchiver = [[NSKeyedUnarchiver alloc] initForReadingFromData:data
                                                                                error:NULL];
    CHECK(![unarchiver decodeTopLevelObjectForKey:@"absent" error:&error] &&
          error.code == NSCoderValueNotFoundError);
    CHECK(![unarchiver decodeTopLevelObjectOfClass:[Link class] forKey:@"link" error:&error] &&
          error.code == NSCoderReadCorruptError);
    Link *delegate = [Link new];
    unarchiver.delegate = delegate;
    CHECK([[unarchiver decodeObjectOfClass:[Link class]
                                    forKey:@"link"] isKindOfClass:[Link class]]);
    CHECK_NOTES("Gone NSObject");
    CHECK([unarchiver decodeIntegerForKey:@"large"] == 1LL << 40);
    CHECK_RAISES(NSRangeException, [unarchiver decodeIntForKey:@"large"]);
    CHECK(NSEqualRects([unarchiver decodeRectForKey:@"rect"], NSMakeRect(0.1, 1234567.5, 3, 4)));
    int number;
    SEL selector;
    short shorts[2];
    [unarchiver decodeValuesOfObjCTypes:"i:[2s]", &number, &selector, shorts];
    CHECK(number == -7 && selector == @selector(next) && shorts[1] == 2);
    CHECK(![unarchiver decodeObjectOfClass:[NSString class] forKey:@"link"] && unarchiver.error);
    CHECK_EQUAL([unarchiver decodeIntegerForKey:@"large"], 0);
}

static void classes(void)
{
    NSData *list = archived(@[ @"a", [Link new] ]);
    CHECK(securely(list, @[ [NSArray class], [Link class] ]));
    CHECK(!securely(list, @[ [NSArray class] ]) && !securely(list, @[ [Link class] ]));
    CHECK(!securely(archived(@"text"), @[ [NSNumber class] ]));
    CHECK(!securely(archived([Unsafe new]), @[ [Link class] ]));
    CHECK(![NSKeyedUnarchiver unarchivedArrayOfObjectsOfClass:[Link class]
                                                     fromData:list
                                                        error:NULL]);
    CHECK([NSKeyedUnarchiver unarchivedDictionaryWithKeysOfClass:[NSString class]
                                                  objectsOfClass:[Link class]
                                                        fromData:archived(@{@"a" : [Link new]})
                                                           error:NULL]);
    NSError *error;
    CHECK(![NSKeyedArchiver archivedDataWithRootObject:[Unsafe new]
                                 requiringSecureCoding:YES
                                                 error:&error] &&
          error);

    // What was allowed in one place is not thereby allowed in the next.
    Link *holder = [Link new];
    holder.next = @[];
    CHECK(!securely(archived(@[ holder.next, holder ]), @[ [NSArray class], [Link class] ]));
}

static void damage(void)
{
    CHECK(!securely(bytes_of(@"not an archive"), @[ [NSString class] ]));
    CHECK(![NSKeyedUnarchiver unarchiveObjectWithData:bytes_of(@"not an archive")]);
    NSData *data = archived(collections());
    for (NSUInteger i = 0; i < data.length; i++) {
        NSMutableData *damaged = [data mutableCopy];
        ((uint8_t *)damaged.mutableBytes)[i] ^= 1 << i % 7;
        NSError *error = nil;
        CHECK([NSKeyedUnarchiver unarchiveTopLevelObjectWithData:damaged error:&error] || error);
    }

    data = [NSArchiver archivedDataWithRootObject:collections()];
    for (NSUInteger length = 0; length < data.length; length += 7) {
        NSString *reason = nil;
        @try {
            [NSUnarchiver unarchiveObjectWithData:[data subdataWithRange:NSMakeRange(0, length)]];
        } @catch (NSException *exception) {
            reason = exception.reason;
        }
        CHECK(reason);
    }

    NSMutableArray *objects = [@[ @"$null", @{@"$classname" : @"Link"} ] mutableCopy];
    for (int i = 2; i < 100000; i++)
        [objects addObject:@{@"$class" : @{@"CF$UID" : @1}, @"next" : @{@"CF$UID" : @(i + 1)}}];
    NSDictionary *chain = @{@"$objects" : objects, @"$top" : @{@"root" : @{@"CF$UID" : @2}}};
    data = [NSPropertyListSerialization dataWithPropertyList:chain
                                                      format:NSPropertyListBinaryFormat_v1_0
                                                     options:0
                                                       error:NULL];
    CHECK(!securely(data, @[ [Link class] ]));
}

static NSDictionary *reference(NSUInteger number)
{
    return @{@"CF$UID" : @(number)};
}

static NSError *error_of_objects(NSArray *objects)
{
    NSDictionary *archive =
        @{@"$objects" : objects,
          @"$top" : @{@"root" : reference(objects.count - 1)}};
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:archive
                                                              format:NSPropertyListBinaryFormat_v1_0
                                                             options:0
                                                               error:NULL];
    NSError *error = nil;
    [NSKeyedUnarchiver unarchiveTopLevelObjectWithData:data error:&error];
    return error;
}

// Each list is the numbers of an array's elements, and the last that of the root's. They count
// from 3.
static NSError *error_of_graph(NSString *rootClass, NSArray<NSArray *> *lists)
{
    NSMutableArray *objects =
        [@[ @"$null", @{@"$classname" : @"NSMutableArray"}, @{@"$classname" : rootClass} ]
            mutableCopy];
    for (NSArray *list in lists) {
        NSMutableArray *references = [NSMutableArray array];
        for (NSNumber *number in list)
            [references addObject:reference(number.integerValue)];
        [objects addObject:@{
            @"$class" : reference(list == lists.lastObject ? 2 : 1),
            @"NS.objects" : references
        }];
    }
    return error_of_objects(objects);
}

static void bulk(void)
{
    NSArray *loops = @[ @[ @3 ], @[ @4 ], @[ @3, @4 ] ];
    CHECK(!error_of_graph(@"NSArray", loops) && error_of_graph(@"NSSet", loops));

    // Two equal trees of 2^60 leaves each.
    NSMutableArray *trees = [@[ @[], @[] ] mutableCopy];
    for (int i = 3; i < 123; i++)
        [trees addObject:@[ @(i), @(i) ]];
    [trees addObject:@[ @123, @124 ]];
    CHECK(!error_of_graph(@"NSArray", trees) && error_of_graph(@"NSOrderedSet", trees));

    // A chain that is met from its end, so that decoding it does not recurse.
    NSMutableArray *chain = [@[ @[] ] mutableCopy], *all = [NSMutableArray array];
    for (int i = 3; i < 10000; i++) {
        [chain addObject:@[ @(i) ]];
        [all addObject:@(i)];
    }
    CHECK(error_of_graph(@"NSArray", [chain arrayByAddingObject:all]));

    // Many records with one list, which the binary format holds once.
    NSMutableArray *nils = [NSMutableArray array], *references = [NSMutableArray array];
    NSMutableArray *objects = [@[ @"$null", @{@"$classname" : @"NSArray"} ] mutableCopy];
    id nowhere = [@"<dict><key>CF$UID</key><integer>0</integer></dict>" propertyList];
    for (int i = 0; i < 20000; i++)
        [nils addObject:nowhere];
    NSDictionary *record = @{@"$class" : reference(1), @"NS.objects" : nils};
    for (int i = 0; i < 2000; i++) {
        [references addObject:reference(objects.count)];
        [objects addObject:record];
    }
    CHECK(!error_of_objects(objects));
    CHECK(error_of_objects(
        [objects arrayByAddingObject:@{@"$class" : reference(1), @"NS.objects" : references}]));

    Link *member = [Link new];
    for (id whole in @[ @[ member ], @{@"k" : member}, [NSSet setWithObject:member] ]) {
        member.next = whole;
        for (id read in @[
                 [NSKeyedUnarchiver unarchiveObjectWithData:archived(whole)],
                 [NSUnarchiver
                     unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:whole]]
             ])
            CHECK([read count] == 1 && [[[read objectEnumerator] nextObject] next] == read);
    }
}

int main(void)
{
    @autoreleasepool {
        graphs();
        by_hand(NSPropertyListBinaryFormat_v1_0);
        by_hand(NSPropertyListXMLFormat_v1_0);
        classes();
        damage();
        bulk();
    }
}
