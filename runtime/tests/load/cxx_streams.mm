// std::cout works in +load, though that runs before the file's own constructors.
// LEVELS: -O1
// OUTPUT: loaded
// OUTPUT: flushed at exit

#import <iostream>
#import <objc/NSObject.h>

@interface Talker : NSObject
@end

@implementation Talker
+ (void)load
{
    std::cout << "loaded\n" << std::flush;
}
@end

int main()
{
    std::ios::sync_with_stdio(false);
    std::cout << "flushed at exit\n";
}
