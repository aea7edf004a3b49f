// Fulfilled when a key path changes: at all, to a value, or as a handler wants.

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);

@interface XCTKVOExpectation : XCTestExpectation

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue;
- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;

@property (readonly, copy) NSString *keyPath;
@property (readonly, strong) id observedObject;
@property (readonly, strong, nullable) id expectedValue;
@property (readonly) NSKeyValueObservingOptions options;
@property (copy, nullable) XCKeyValueObservingExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
