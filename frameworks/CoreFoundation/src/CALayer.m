// A layer owns its sublayers. Each conversion goes through the space outside the root layer.

#import <QuartzCore/CALayer.h>

@implementation CALayer {
    NSMutableArray<CALayer *> *_sublayers;
    NSMutableDictionary *_otherValues;
}

+ (instancetype)layer
{
    return [[self new] autorelease];
}

- (instancetype)init
{
    if ((self = [super init])) {
        _anchorPoint = CGPointMake(0.5, 0.5);
        _affineTransform = CGAffineTransformIdentity;
        _sublayers = [NSMutableArray new];
        _otherValues = [NSMutableDictionary new];
    }
    return self;
}

- (void)dealloc
{
    for (CALayer *layer in _sublayers)
        layer->_superlayer = nil;
    [_sublayers release];
    [_otherValues release];
    [_name release];
    [super dealloc];
}

- (id)valueForUndefinedKey:(NSString *)key
{
    return _otherValues[key];
}
- (void)setValue:(id)value forUndefinedKey:(NSString *)key
{
    _otherValues[key] = value;
}

#pragma mark The tree

- (NSArray *)sublayers
{
    return [_sublayers count] ? [[_sublayers copy] autorelease] : nil;
}

- (void)setSublayers:(NSArray *)layers
{
    [[self sublayers] makeObjectsPerformSelector:@selector(removeFromSuperlayer)];
    for (CALayer *layer in layers)
        [self addSublayer:layer];
}

- (void)removeFromSuperlayer
{
    CALayer *parent = _superlayer;
    _superlayer = nil;
    if (parent)
        [parent->_sublayers removeObjectIdenticalTo:self];
}

// Takes the layer from where it is. The caller then gives it its place.
static void adopt(CALayer *parent, CALayer *layer)
{
    for (CALayer *above = parent; above; above = above->_superlayer)
        if (above == layer)
            [NSException raise:@"CALayerInvalid"
                        format:@"layer %@ would be part of a cycle", layer];
    [[[layer retain] autorelease] removeFromSuperlayer];
    layer->_superlayer = parent;
}

- (void)insertSublayer:(CALayer *)layer atIndex:(unsigned)index
{
    if (!layer)
        return;
    adopt(self, layer);
    [_sublayers insertObject:layer atIndex:MIN(index, [_sublayers count])];
}

// Without such a sibling, the layer goes to that end.
static void insert_beside(CALayer *parent, CALayer *layer, CALayer *sibling, bool above)
{
    if (!layer || (layer == sibling && layer->_superlayer == parent))
        return;
    adopt(parent, layer);
    NSMutableArray *layers = parent->_sublayers;
    NSUInteger index = sibling ? [layers indexOfObjectIdenticalTo:sibling] : NSNotFound;
    [layers insertObject:layer
                 atIndex:index != NSNotFound ? index + above
                         : above             ? [layers count]
                                             : 0];
}

- (void)addSublayer:(CALayer *)layer
{
    insert_beside(self, layer, nil, true);
}
- (void)insertSublayer:(CALayer *)layer below:(CALayer *)sibling
{
    insert_beside(self, layer, sibling, false);
}
- (void)insertSublayer:(CALayer *)layer above:(CALayer *)sibling
{
    insert_beside(self, layer, sibling, true);
}

- (void)replaceSublayer:(CALayer *)oldLayer with:(CALayer *)newLayer
{
    if ([oldLayer superlayer] != self)
        [NSException raise:@"CALayerInvalid"
                    format:@"replaced layer %@ is not a sublayer of %@", oldLayer, self];
    insert_beside(self, newLayer, oldLayer, true);
    if (newLayer != oldLayer)
        [oldLayer removeFromSuperlayer];
}

#pragma mark Geometry

static CGAffineTransform to_superlayer(CALayer *layer)
{
    CGRect bounds = layer.bounds;
    CGAffineTransform anchored = CGAffineTransformTranslate(
        layer.affineTransform, -bounds.origin.x - layer.anchorPoint.x * bounds.size.width,
        -bounds.origin.y - layer.anchorPoint.y * bounds.size.height);
    return CGAffineTransformConcat(
        anchored, CGAffineTransformMakeTranslation(layer.position.x, layer.position.y));
}

static CGAffineTransform to_outside(CALayer *layer)
{
    CGAffineTransform transform = CGAffineTransformIdentity;
    for (; layer; layer = layer.superlayer)
        transform = CGAffineTransformConcat(transform, to_superlayer(layer));
    return transform;
}

static CGAffineTransform between(CALayer *from, CALayer *to)
{
    return CGAffineTransformConcat(to_outside(from), CGAffineTransformInvert(to_outside(to)));
}

- (CGRect)frame
{
    return CGRectApplyAffineTransform(self.bounds, to_superlayer(self));
}

- (void)setFrame:(CGRect)frame
{
    frame = CGRectStandardize(frame);
    CGSize size =
        CGRectApplyAffineTransform(frame, CGAffineTransformInvert(self.affineTransform)).size;
    self.bounds = (CGRect){self.bounds.origin, size};
    CGRect now = self.frame;
    self.position = CGPointMake(self.position.x + CGRectGetMidX(frame) - CGRectGetMidX(now),
                                self.position.y + CGRectGetMidY(frame) - CGRectGetMidY(now));
}

- (CGPoint)convertPoint:(CGPoint)point fromLayer:(CALayer *)layer
{
    return CGPointApplyAffineTransform(point, between(layer, self));
}
- (CGPoint)convertPoint:(CGPoint)point toLayer:(CALayer *)layer
{
    return CGPointApplyAffineTransform(point, between(self, layer));
}
- (CGRect)convertRect:(CGRect)rect fromLayer:(CALayer *)layer
{
    return CGRectApplyAffineTransform(rect, between(layer, self));
}
- (CGRect)convertRect:(CGRect)rect toLayer:(CALayer *)layer
{
    return CGRectApplyAffineTransform(rect, between(self, layer));
}
- (BOOL)containsPoint:(CGPoint)point
{
    return CGRectContainsPoint(self.bounds, point);
}

- (CALayer *)hitTest:(CGPoint)point
{
    if (self.hidden)
        return nil;
    point = CGPointApplyAffineTransform(point, CGAffineTransformInvert(to_superlayer(self)));
    for (CALayer *layer in [_sublayers reverseObjectEnumerator]) {
        CALayer *hit = [layer hitTest:point];
        if (hit)
            return hit;
    }
    return [self containsPoint:point] ? self : nil;
}

@end
