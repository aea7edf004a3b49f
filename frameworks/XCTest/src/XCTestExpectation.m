// The plain expectation, and the kinds that watch something until their wait is over.

#import "internal.h"

static _Atomic uint64_t turns;

// State is guarded by @synchronized on the expectation.
@implementation XCTestExpectation {
    NSUInteger _fulfillments;
    uint64_t _turn;
    void (^_wake)(void);
}

- (instancetype)init
{
    return [self initWithDescription:@"no description provided"];
}

- (instancetype)initWithDescription:(NSString *)description
{
    if ((self = [super init])) {
        _expectationDescription = [description copy];
        _expectedFulfillmentCount = 1;
    }
    return self;
}

- (NSString *)description
{
    return [self expectationDescription] ?: @"";
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count
{
    if (!count)
        violate_api(@"fulfillment count must be greater than 0.");
    @synchronized(self) {
        if (__wasWaitedFor)
            violate_api(format(
                @"cannot set expectedFulfillmentCount on '%@' after already waiting on it.", self));
        _expectedFulfillmentCount = count;
    }
}

- (uint64_t)_turn
{
    @synchronized(self) {
        return _turn;
    }
}

- (void)fulfill
{
    void (^wake)(void);
    @synchronized(self) {
        if (_turn && _assertForOverFulfill)
            violate_api(
                format(@"multiple calls made to -[XCTestExpectation fulfill] for %@.", self));
        if (_turn || ++_fulfillments < _expectedFulfillmentCount)
            return;
        _turn = ++turns;
        wake = _wake;
    }
    if (wake)
        wake();
}

- (void)_beginWait:(void (^)(void))wake
{
    @synchronized(self) {
        __wasWaitedFor = YES;
        _wake = wake;
    }
}

- (BOOL)_poll
{
    return NO;
}

- (void)_endWait
{
    @synchronized(self) {
        _wake = nil;
    }
}

@end

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSString *)name
{
    return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSString *)name object:(id)object
{
    return [self initWithName:name
                       object:object
           notificationCenter:[NSNotificationCenter defaultCenter]];
}

- (instancetype)initWithName:(NSString *)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center
{
    NSString *description =
        format(@"Expect notification '%@' from %@", name, object ?: @"any object");
    if ((self = [super initWithDescription:description])) {
        _notificationName = [name copy];
        _observedObject = object;
        _notificationCenter = center;
        [center addObserver:self selector:@selector(_notice:) name:name object:object];
    }
    return self;
}

- (void)dealloc
{
    [_notificationCenter removeObserver:self];
}

- (void)_notice:(NSNotification *)notification
{
    XCNotificationExpectationHandler handler = [self handler];
    if (!handler || handler(notification))
        [self fulfill];
}

- (void)_endWait
{
    [super _endWait];
    [_notificationCenter removeObserver:self];
}

@end

@implementation XCTKVOExpectation {
    atomic_bool _observes;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object
{
    return [self initWithKeyPath:keyPath object:object expectedValue:nil];
}

// A value that is there already counts. With no value to look for, only a change does.
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value
{
    return [self initWithKeyPath:keyPath
                          object:object
                   expectedValue:value
                         options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld |
                                 (value ? NSKeyValueObservingOptionInitial : 0)];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(id)value
                        options:(NSKeyValueObservingOptions)options
{
    NSString *description =
        value ? format(@"Expect value of '%@' of %@ to be '%@'", keyPath, object, value)
              : format(@"Expect change to '%@' of %@", keyPath, object);
    if ((self = [super initWithDescription:description])) {
        _keyPath = [keyPath copy];
        _observedObject = object;
        _expectedValue = value;
        _options = options;
        [object addObserver:self forKeyPath:keyPath options:options context:NULL];
        _observes = true;
    }
    return self;
}

- (void)dealloc
{
    [self _stopObserving];
}

- (void)_stopObserving
{
    if (atomic_exchange(&_observes, false))
        [_observedObject removeObserver:self forKeyPath:_keyPath];
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context
{
    if ([self _turn])
        return;
    XCKeyValueObservingExpectationHandler handler = [self handler];
    if (handler ? handler(object, change)
                : !_expectedValue ||
                      [_expectedValue isEqual:[object valueForKeyPath:keyPath] ?: [NSNull null]])
        [self fulfill];
}

- (void)_endWait
{
    [super _endWait];
    [self _stopObserving];
}

@end

@implementation XCTNSPredicateExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object
{
    if ((self = [super initWithDescription:format(@"Expect predicate `%@` for object %@", predicate,
                                                  object)])) {
        _predicate = predicate;
        _object = object;
    }
    return self;
}

- (BOOL)_poll
{
    XCPredicateExpectationHandler handler = [self handler];
    if (![self _turn] && [_predicate evaluateWithObject:_object] && (!handler || handler()))
        [self fulfill];
    return YES;
}

@end
