// The system library also links statically, with what it takes from libbsd and Nettle.
// FLAGS: -static
// LEVELS: -O1
// ONLY: unsanitized

#include <CommonCrypto/CommonDigest.h>
#include <os/lock.h>
#include <os/log.h>

#include "check.h"

int main(void)
{
    os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
    CHECK(os_unfair_lock_trylock(&lock));
    char text[3];
    CHECK_EQUAL(strlcpy(text, "abc", sizeof text), 3);
    CHECK_LOGS("] ab\n", os_log(OS_LOG_DEFAULT, "%{public}s", text));
    unsigned char digest[CC_SHA256_DIGEST_LENGTH];
    CHECK_EQUAL(CC_SHA256("abc", 3, digest)[0], 0xba);
}
