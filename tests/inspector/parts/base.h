// The library on which the other samples stand. They import no system header, so that they also
// compile for a Mac with no SDK at hand.

@protocol Named
- (const char *)name;
@end

__attribute__((objc_root_class))
@interface Root {
    Class isa;
}
@end

@interface Animal : Root <Named> {
    int _legs;
}
- (int)speed;
@end
