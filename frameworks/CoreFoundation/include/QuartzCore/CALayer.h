// Layers as a model: their tree and their geometry. Nothing draws or animates them, so they have
// no contents and no appearance.

#import <CoreGraphics/CoreGraphics.h>
#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

// Key-value coding stores any other key in the layer.
@interface CALayer : NSObject

+ (instancetype)layer;

@property (copy, nullable) NSString *name;
@property (getter=isHidden) BOOL hidden;

@property CGRect bounds;
// Where the anchor point lies in the superlayer.
@property CGPoint position;
// In fractions of the bounds; their middle by default.
@property CGPoint anchorPoint;
// Applied around the anchor point.
@property CGAffineTransform affineTransform;
// Follows from the four above.
@property CGRect frame;

@property (readonly, nullable) CALayer *superlayer;
// From back to front. Nil if there is none.
@property (copy, nullable) NSArray<__kindof CALayer *> *sublayers;
- (void)addSublayer:(CALayer *)layer;
- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index;
- (void)insertSublayer:(CALayer *)layer below:(nullable CALayer *)sibling;
- (void)insertSublayer:(CALayer *)layer above:(nullable CALayer *)sibling;
- (void)replaceSublayer:(CALayer *)oldLayer with:(CALayer *)newLayer;
- (void)removeFromSuperlayer;

// Nil is the space in which the root layer has its position.
- (CGPoint)convertPoint:(CGPoint)point fromLayer:(nullable CALayer *)layer;
- (CGPoint)convertPoint:(CGPoint)point toLayer:(nullable CALayer *)layer;
- (CGRect)convertRect:(CGRect)rect fromLayer:(nullable CALayer *)layer;
- (CGRect)convertRect:(CGRect)rect toLayer:(nullable CALayer *)layer;
- (BOOL)containsPoint:(CGPoint)point;
// The point is in the superlayer's space.
- (nullable __kindof CALayer *)hitTest:(CGPoint)point;

@end

NS_ASSUME_NONNULL_END
