// FLAGS: -fobjc-arc

#import "owner.h"
#import "check.h"

struct Member {
    Member() { note("constructed"); }
};

@implementation Owner {
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
    char odd;
}
@end

@implementation OwnerChild {
    Member member;
    long gap[20];
    __weak id childWeak;
    id childStrong;
}
@end
