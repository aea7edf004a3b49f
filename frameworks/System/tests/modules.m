// Importing a framework's module declares it and links it, with no -framework. Headers may come
// before and after, and a submodule stands for the whole.
// FLAGS: -fobjc-arc -fmodules -fmodules-cache-path=modules -mmacosx-version-min=10.15
// LEVELS: -O0

#include <pthread.h>
#include <stdlib.h>

@import CommonCrypto.CommonDigest;
@import CoreGraphics;
@import Darwin.Mach.mach_time;
@import Dispatch;
@import Foundation.NSString;
@import os.lock;

#import "check.h"
#import <Foundation/NSArray.h>

int main(void)
{
    @autoreleasepool {
        os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
        CHECK(os_unfair_lock_trylock(&lock) && mach_absolute_time() > 0 && pthread_main_np());
        CHECK_EQUAL(CC_MD5("abc", 3, (unsigned char[CC_MD5_DIGEST_LENGTH]){0})[0], 0x90);
        CHECK_EQUAL(CGRectGetMaxX(NSMakeRect(1, 0, 2, 0)), 3);
        CHECK(TARGET_OS_OSX && __MAC_OS_X_VERSION_MIN_REQUIRED == __MAC_10_15);
        dispatch_sync(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
            note("%s", [@[ @"a", (id)CFSTR("b") ] componentsJoinedByString:@"+"].UTF8String);
        });
        CHECK_NOTES("a+b");
    }
}
