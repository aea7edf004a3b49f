// CommonCrypto's digests, keyed digests, key derivation and random bytes, on Nettle.
#include "support.h"

#include <CommonCrypto/CommonCrypto.h>
#include <limits.h>
#include <mach/mach_types.h>
#include <nettle/hmac.h>
#include <nettle/md2.h>
#include <nettle/md4.h>
#include <nettle/nettle-meta.h>
#include <nettle/pbkdf2.h>
#include <string.h>
#include <time.h>

#define DIGEST(name, context_t, algorithm) \
    _Static_assert(sizeof(struct algorithm##_ctx) <= sizeof(context_t), "Nettle's context fits"); \
    int name##_Init(context_t *context) \
    { \
        nettle_##algorithm.init(context); \
        return 1; \
    } \
    int name##_Update(context_t *context, const void *data, CC_LONG length) \
    { \
        if (length) \
            nettle_##algorithm.update(context, length, data); \
        return 1; \
    } \
    int name##_Final(unsigned char *digest, context_t *context) \
    { \
        nettle_##algorithm.digest(context, name##_DIGEST_LENGTH, digest); \
        return 1; \
    } \
    unsigned char *name(const void *data, CC_LONG length, unsigned char *digest) \
    { \
        context_t context; \
        name##_Init(&context); \
        name##_Update(&context, data, length); \
        name##_Final(digest, &context); \
        return digest; \
    }

DIGEST(CC_MD2, CC_MD2_CTX, md2)
DIGEST(CC_MD4, CC_MD4_CTX, md4)
DIGEST(CC_MD5, CC_MD5_CTX, md5)
DIGEST(CC_SHA1, CC_SHA1_CTX, sha1)
DIGEST(CC_SHA224, CC_SHA256_CTX, sha224)
DIGEST(CC_SHA256, CC_SHA256_CTX, sha256)
DIGEST(CC_SHA384, CC_SHA512_CTX, sha384)
DIGEST(CC_SHA512, CC_SHA512_CTX, sha512)

static const struct nettle_hash *const hashes[] = {
    [kCCHmacAlgMD5] = &nettle_md5,       [kCCHmacAlgSHA1] = &nettle_sha1,
    [kCCHmacAlgSHA224] = &nettle_sha224, [kCCHmacAlgSHA256] = &nettle_sha256,
    [kCCHmacAlgSHA384] = &nettle_sha384, [kCCHmacAlgSHA512] = &nettle_sha512,
};

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key,
                size_t key_length)
{
    if (algorithm >= sizeof hashes / sizeof *hashes)
        die(__func__, "there is no such algorithm");
    context->algorithm = algorithm;
    hmac_set_key(&context->outer, &context->inner, &context->state, hashes[algorithm], key_length,
                 key ? key : "");
}

static void update_hmac(void *context, size_t length, const uint8_t *data)
{
    CCHmacContext *hmac = context;
    if (length)
        hmac_update(&hmac->state, hashes[hmac->algorithm], length, data);
}

static void finish_hmac(void *context, size_t length, uint8_t *result)
{
    CCHmacContext *hmac = context;
    hmac_digest(&hmac->outer, &hmac->inner, &hmac->state, hashes[hmac->algorithm], length, result);
}

void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length)
{
    update_hmac(context, length, data);
}

void CCHmacFinal(CCHmacContext *context, void *result)
{
    finish_hmac(context, hashes[context->algorithm]->digest_size, result);
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t key_length, const void *data,
            size_t length, void *result)
{
    CCHmacContext context;
    CCHmacInit(&context, algorithm, key, key_length);
    CCHmacUpdate(&context, data, length);
    CCHmacFinal(&context, result);
    explicit_bzero(&context, sizeof context);
}

int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password, size_t password_length,
                         const uint8_t *salt, size_t salt_length, CCPseudoRandomAlgorithm function,
                         unsigned rounds, uint8_t *key, size_t key_length)
{
    static const CCHmacAlgorithm hmacs[] = {
        [kCCPRFHmacAlgSHA1] = kCCHmacAlgSHA1,     [kCCPRFHmacAlgSHA224] = kCCHmacAlgSHA224,
        [kCCPRFHmacAlgSHA256] = kCCHmacAlgSHA256, [kCCPRFHmacAlgSHA384] = kCCHmacAlgSHA384,
        [kCCPRFHmacAlgSHA512] = kCCHmacAlgSHA512,
    };
    if (algorithm != kCCPBKDF2 || function < kCCPRFHmacAlgSHA1 || function > kCCPRFHmacAlgSHA512 ||
        (!password && password_length) || (!salt && salt_length) || !rounds || !key || !key_length)
        return kCCParamError;
    CCHmacContext context;
    CCHmacInit(&context, hmacs[function], password, password_length);
    pbkdf2(&context, update_hmac, finish_hmac, hashes[hmacs[function]]->digest_size, rounds,
           salt_length, salt, key_length, key);
    explicit_bzero(&context, sizeof context);
    return kCCSuccess;
}

unsigned CCCalibratePBKDF(CCPBKDFAlgorithm algorithm, size_t password_length, size_t salt_length,
                          CCPseudoRandomAlgorithm function, size_t key_length,
                          uint32_t milliseconds)
{
    enum { TRIAL_ROUNDS = 10000 };
    uint8_t *bytes = calloc((password_length | salt_length | key_length) + 1, 1);
    uint64_t start = clock_gettime_nsec_np(CLOCK_THREAD_CPUTIME_ID);
    int status = CCKeyDerivationPBKDF(algorithm, (char *)bytes, password_length, bytes, salt_length,
                                      function, TRIAL_ROUNDS, bytes, key_length);
    double elapsed = clock_gettime_nsec_np(CLOCK_THREAD_CPUTIME_ID) - start + 1;
    free(bytes);
    if (status != kCCSuccess || !milliseconds)
        return UINT_MAX;
    double rounds = 1 + TRIAL_ROUNDS * (milliseconds * NSEC_PER_MSEC / elapsed);
    return rounds < UINT_MAX ? (unsigned)rounds : UINT_MAX - 1;
}

CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count)
{
    if (!bytes)
        return count ? kCCParamError : kCCSuccess;
    arc4random_buf(bytes, count);
    return kCCSuccess;
}
