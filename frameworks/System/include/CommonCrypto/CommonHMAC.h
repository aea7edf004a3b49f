// Keyed digests. The result is as long as the algorithm's digest.
#ifndef _CC_COMMON_HMAC_H_
#define _CC_COMMON_HMAC_H_

#include <CommonCrypto/CommonDigest.h>
#include <stddef.h>

typedef uint32_t CCHmacAlgorithm;
enum {
    kCCHmacAlgSHA1,
    kCCHmacAlgMD5,
    kCCHmacAlgSHA256,
    kCCHmacAlgSHA384,
    kCCHmacAlgSHA512,
    kCCHmacAlgSHA224,
};

typedef struct {
    CCHmacAlgorithm algorithm;
    CC_SHA512_CTX outer, inner, state;
} CCHmacContext;

/// Ends the program if there is no such algorithm, since no result could say so.
GRAFT_SYSTEM_EXPORT void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm,
                                    const void *key, size_t key_length);
GRAFT_SYSTEM_EXPORT void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length);
GRAFT_SYSTEM_EXPORT void CCHmacFinal(CCHmacContext *context, void *result);
GRAFT_SYSTEM_EXPORT void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t key_length,
                                const void *data, size_t length, void *result);

#endif
