// A list of pointers, which may be weak, and of which any may be NULL.

#import <Foundation/NSArray.h>
#import <Foundation/NSPointerFunctions.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSPointerArray : NSObject <NSCopying, NSSecureCoding, NSFastEnumeration>

+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions;
+ (id)pointerArrayWithStrongObjects;
+ (id)pointerArrayWithWeakObjects;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;

@property (readonly, copy) NSPointerFunctions *pointerFunctions;
// A larger count adds NULLs.
@property NSUInteger count;
@property (readonly, copy) NSArray *allObjects;

- (nullable void *)pointerAtIndex:(NSUInteger)index;
- (void)addPointer:(nullable void *)pointer;
- (void)insertPointer:(nullable void *)pointer atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(nullable void *)pointer;
- (void)removePointerAtIndex:(NSUInteger)index;
// Removes each NULL.
- (void)compact;

@end

NS_ASSUME_NONNULL_END
