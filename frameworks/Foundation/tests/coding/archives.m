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
    _next = [coder decodeObjectOfClass:[Link class] forKey:@"next"];
    _owner = [coder decodeObjectOfClass:[Link class] forKey:@"$class"];
    return self;
}
- (void)encodeWithCoder:(NSCoder *)coder
{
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

static NSArray *collections(void)
{
    return @[
        @"$null", @"é", @-1, @2.5, @YES, bytes_of(@"x"),
        [NSDate dateWithTimeIntervalSinceReferenceDate:0.25], [@[ @1 ] mutableCopy],
        @{@1 : @[]}, [NSSet setWithObject:@"a"], [NSCountedSet setWithArray:words(@"a b a")],
        [NSOrderedSet orderedSetWithArray:words(@"b a")], indexes(@"1 5 6 5000000000"),
        indexes(@"9"), [NSIndexPath indexPathForItem:300 inSection:2],
        [NSSortDescriptor sortDescriptorWithKey:@"k" ascending:NO], [@"text" mutableCopy]
    ];
}

static void graphs(void)
{
    NSArray *values = collections();
    CHECK_SAME(
        [NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:values]],
        values);
    CHECK_SAME(
        securely([NSKeyedArchiver archivedDataWithRootObject:values
                                       requiringSecureCoding:YES
                                                       error:NULL],
                 [[values valueForKey:@"classForCoder"] arrayByAddingObject:[NSArray class]]),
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

int main(void)
{
    @autoreleasepool {
        graphs();
        by_hand(NSPropertyListBinaryFormat_v1_0);
        by_hand(NSPropertyListXMLFormat_v1_0);
        classes();
        damage();
    }
}
