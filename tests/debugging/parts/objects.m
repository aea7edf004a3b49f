// Objects for `po`, and an exception to break on.
// FLAGS: -fobjc-arc -framework Foundation

#import <Foundation/Foundation.h>

typedef struct Wide {
    long first, second, third;
} Wide;

@interface Pet : NSObject
@property NSString *name;
@property (getter=isTame) BOOL tame;
@end

@implementation Pet

- (NSString *)description
{
    return [@"a pet called " stringByAppendingString:_name];
}

- (float)scale:(float)factor by:(int)count
{
    return factor * (float)count;
}

- (Wide)wide
{
    return (Wide){1, 2, 3};
}

- (id)forwardingTargetForSelector:(SEL)selector
{
    return selector == @selector(uppercaseString) ? _name : nil;
}

@end

int main(void)
{
    Pet *pet = [Pet new];
    pet.name = @"Rex";
    pet.tame = YES;
    NSArray *array = @[ @1, @"two" ];
    NSDictionary *pets = @{@"dog" : pet};
    NSRange range = {1, 2};
    id nothing = nil;
    @try {
        [array objectAtIndex:pets.count + range.length]; // throwing
    } @catch (NSException *exception) {
        return nothing != nil;
    }
    return 1;
}
