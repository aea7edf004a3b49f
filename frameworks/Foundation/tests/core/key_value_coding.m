// The search order, boxing, collection proxies and operators of key-value coding.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import <objc/runtime.h>

#import "../parts/core.h"

typedef struct {
    double values[5];
} Large;

@interface Model : NSObject {
  @public
    id _plain, _isFlagged, bare, shadowed;
    __weak id _link;
    NSRange _range;
    unsigned short _small;
    NSMutableArray *items;
    NSMutableSet *tags;
}
@property BOOL on;
@property float ratio;
@property unsigned long long big;
@property Large large;
@property Model *next;
@property (copy) NSArray *list;
@property (copy) NSOrderedSet *ranking;
@end

@implementation Model
- (id)getShadowed
{
    return @"method";
}
- (NSUInteger)countOfSquares
{
    return 3;
}
- (id)objectInSquaresAtIndex:(NSUInteger)index
{
    return @(index * index);
}
- (void)insertObject:(id)object inItemsAtIndex:(NSUInteger)index
{
    note("insert%lu", index);
    [items insertObject:object atIndex:index];
}
- (void)removeObjectFromItemsAtIndex:(NSUInteger)index
{
    note("remove%lu", index);
    [items removeObjectAtIndex:index];
}
- (BOOL)validateRatio:(id *)value error:(NSError **)error
{
    *value = @1;
    return YES;
}
@end

@interface Club : NSObject
@end

@implementation Club
- (void)addMembersObject:(__unused id)member
{
    note("add-one");
}
- (void)addMembers:(__unused NSSet *)members
{
    note("add-many");
}
- (void)removeMembersObject:(__unused id)member
{
    note("remove-one");
}
@end

@interface Private : Model
@end

@implementation Private
+ (BOOL)accessInstanceVariablesDirectly
{
    return NO;
}
@end

static void round_trip(Model *model, NSString *key, id value)
{
    [model setValue:value forKey:key];
    CHECK_SAME([model valueForKey:key], value);
    CHECK_SAME([model valueForKey:[key mutableCopy]], value);
}

static void searches(void)
{
    Model *model = [Model new];
    for (NSString *key in @[ @"plain", @"flagged", @"bare" ])
        round_trip(model, key, key);
    CHECK(model->_plain && model->_isFlagged && model->bare);
    [model setValue:@"ivar" forKey:@"shadowed"];
    CHECK_SAME([model valueForKey:@"shadowed"], @"method");
    @autoreleasepool {
        round_trip(model, @"link", [NSObject new]);
    }
    CHECK(![model valueForKey:@"link"]);

    NSException *error = CHECK_RAISES(NSUndefinedKeyException, [[Private new] valueForKey:@"bare"]);
    CHECK_SAME(error.userInfo[@"NSUnknownUserInfoKey"], @"bare");
    CHECK_RAISES(NSUndefinedKeyException, [model setValue:@1 forKey:@"late"]);
    CHECK_RAISES(NSInvalidArgumentException, [model setValue:nil forKey:@"ratio"]);

    // What is cached gives way to a method that comes later.
    class_addMethod([Model class], sel_registerName("plain"), imp_implementationWithBlock(^{
                        return @"added";
                    }),
                    "@@:");
    CHECK_SAME([model valueForKey:@"plain"], @"added");

    id value = @5;
    model.next = [Model new];
    CHECK([model validateValue:&value forKeyPath:@"next.ratio" error:NULL] && [value isEqual:@1]);
    [model setValue:@2 forKeyPath:@"next.ratio"];
    CHECK_SAME([model valueForKeyPath:@"next.ratio"], @2);
    CHECK(![model valueForKeyPath:@"next.next.ratio"]);
    [model setValuesForKeysWithDictionary:@{@"next" : [NSNull null]}];
    CHECK_SAME([model dictionaryWithValuesForKeys:@[ @"next" ]], @{@"next" : [NSNull null]});
}

static void boxing(void)
{
    Model *model = [Model new];
    round_trip(model, @"ratio", @0.5);
    round_trip(model, @"big", @ULLONG_MAX);
    round_trip(model, @"small", @65535);
    round_trip(model, @"range", [NSValue valueWithRange:NSMakeRange(1, 2)]);
    [model setValue:[NSValue valueWithBytes:&(Large) { {1, 2, 3, 4, 5} } objCType:@encode(Large)]
             forKey:@"large"];
    Large large;
    [[model valueForKey:@"large"] getValue:&large];
    CHECK(large.values[4] == 5 && model.large.values[0] == 1);
    CHECK_RAISES(NSInvalidArgumentException, [model setValue:@1 forKey:@"large"]);
    [model setValuesForKeysWithDictionary:@{@"on" : @"1", @"big" : @"12"}];
    CHECK(model.on && model.big == 12);
}

static void proxies(void)
{
    Model *model = [Model new];
    CHECK_SAME([model valueForKey:@"squares"], @[ @0, @1, @4 ]);

    model->items = [NSMutableArray array];
    NSMutableArray *items = [model mutableArrayValueForKey:@"items"];
    [items addObjectsFromArray:@[ @"a", @"b" ]];
    items[0] = @"c";
    [items removeLastObject];
    CHECK_NOTES("insert0 insert1 remove0 insert0 remove1");
    CHECK_SAME(model->items, @[ @"c" ]);

    [[model mutableArrayValueForKey:@"list"] addObject:@1];
    CHECK_SAME(model.list, @[ @1 ]);
    [[model mutableSetValueForKey:@"tags"] addObject:@"tag"];
    CHECK_SAME(model->tags, [NSSet setWithObject:@"tag"]);
    NSMutableOrderedSet *ranking = [model mutableOrderedSetValueForKeyPath:@"self.ranking"];
    for (id member in @[ @2, @1, @2 ])
        [ranking addObject:member];
    CHECK_SAME(model.ranking.array, @[ @2, @1 ]);

    // An ivar's collection gets the message itself, even if it cannot change.
    model->tags = (id)[NSSet setWithObject:@"fixed"];
    CHECK_RAISES(NSInvalidArgumentException, [[model mutableSetValueForKey:@"tags"] addObject:@1]);

    NSMutableSet *members = [[Club new] mutableSetValueForKey:@"members"];
    [members addObject:@1];
    [members unionSet:[NSSet setWithObject:@2]];
    [members minusSet:[NSSet setWithObject:@1]];
    CHECK_NOTES("add-one add-many remove-one");
}

static void operators(void)
{
    NSArray *rows = @[ @{@"n" : @1, @"of" : @[ @1, @2 ]}, @{@"n" : @5, @"of" : @[ @2 ]}, @{} ];
    CHECK_SAME([rows valueForKeyPath:@"@count"], @3);
    CHECK_EQUAL([[rows valueForKeyPath:@"@sum.n"] intValue], 6);
    CHECK_EQUAL([[rows valueForKeyPath:@"@avg.n"] intValue], 2);
    CHECK_SAME([rows valueForKeyPath:@"@max.n"], @5);
    CHECK_SAME([@{@"rows" : rows} valueForKeyPath:@"rows.@min.n"], @1);
    CHECK_SAME([rows valueForKeyPath:@"@unionOfObjects.n"], @[ @1, @5 ]);
    CHECK_SAME([rows valueForKeyPath:@"@unionOfArrays.of"], @[ @1, @2, @2 ]);
    CHECK_SAME([rows valueForKeyPath:@"@distinctUnionOfArrays.of"], @[ @1, @2 ]);
    CHECK_SAME([[NSSet setWithArray:rows] valueForKeyPath:@"@distinctUnionOfObjects.n"],
               [NSSet setWithObjects:@1, @5, nil]);
    CHECK(![@[] valueForKeyPath:@"@avg.n"] && ![@[] valueForKeyPath:@"@max.n"]);
    CHECK_RAISES(NSInvalidArgumentException, [rows valueForKeyPath:@"@median.n"]);
}

@interface Antique : NSObject
@property BOOL on;
@end

@implementation Antique
- (id)handleQueryWithUnboundKey:(NSString *)key
{
    return [key isEqual:@"known"] ? key : [super handleQueryWithUnboundKey:key];
}
@end

int main(void)
{
    @autoreleasepool {
        Antique *antique = [Antique new];
        [antique setValue:@"1" forKey:@"on"];
        CHECK(antique.on);
        CHECK_SAME([antique valueForKey:@"known"], @"known");
        CHECK_RAISES(NSUndefinedKeyException, [[Antique new] valueForKey:@"other"]);
        searches();
        boxing();
        proxies();
        operators();
    }
}
