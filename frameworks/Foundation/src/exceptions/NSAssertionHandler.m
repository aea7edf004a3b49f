// What NSAssert and its kin call when their condition is false.

#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSThread.h>
#import <objc/runtime.h>

NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler
{
    NSMutableDictionary *own = [[NSThread currentThread] threadDictionary];
    NSAssertionHandler *handler = own[NSAssertionHandlerKey];
    if (!handler)
        own[NSAssertionHandlerKey] = handler = [[self new] autorelease];
    return handler;
}

static void fail(NSString *place, NSString *file, NSInteger line, NSString *format,
                 va_list arguments)
{
    NSLog(@"*** Assertion failure in %@, %@:%ld", place, file, (long)line);
    [NSException raise:NSInternalInconsistencyException format:format arguments:arguments];
}

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    fail([NSString stringWithFormat:@"%c[%@ %@]", object_isClass(object) ? '+' : '-',
                                    NSStringFromClass([object class]),
                                    NSStringFromSelector(selector)],
         file, line, format, arguments);
}

- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    fail(function, file, line, format, arguments);
}

@end
