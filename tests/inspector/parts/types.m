// Types and names that are hard to write back as Objective-C.

#import "base.h"

struct Node {
    struct Node *next;
    union {
        int whole;
        float real;
    } value;
    unsigned mark : 1, : 0, rest : 7;
    __unsafe_unretained Animal *owner;
    __unsafe_unretained id any;
    char text[4];
};

typedef struct {
    long first, count;
} Span;

typedef float Vector __attribute__((vector_size(16)));

@protocol Maker
- (Animal<Named> *)initAnimal;
- (void)each:(int (^)(void (^)(id), Span))visit failure:(out Animal **)failure;
@end

@interface Kinds : Root <Maker> {
    struct Node _node;
    Span _spans[2];
    Vector _vector;
    _Atomic(int) _counter;
    _Complex double _wave;
    __int128 _huge;
    long double _precise;
    id *_objects;
    int (*_rows)[3];
    struct Hidden *_hidden;
    SEL _action;
}
@property (retain) Animal<Named, Maker> *pet;
@property (copy) void (^handler)(int);
@property Span span;
@end

@implementation Kinds
- (Animal<Named> *)initAnimal
{
    return (id)0;
}
- (void)each:(int (^)(void (^)(id), Span))visit failure:(out Animal **)failure
{
}
- (void)for:(int)first :(const char *)second
{
}
- (void)scale:(Vector)by
{
}
- (int)größe
{
    return 0;
}
- (int)default
{
    return 0;
}
@end

@interface Subkinds : Kinds
@end

@implementation Subkinds {
    int _private;
}
@end
