// Linked into Base's tools, which ask any value for the description that only a collection has.

#import <Foundation/NSObject.h>

@implementation NSObject (BaseTools)

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level
{
    return [self description];
}

@end
