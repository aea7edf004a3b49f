// CommonCrypto gives the results of the standards' examples, and of OpenSSL for the same input,
// wherever a message is cut.
// LEVELS: -O1

#include <CommonCrypto/CommonCrypto.h>
#include <CommonCrypto/CommonCryptorSPI.h>

#include "check.h"
#include "random.h"

static const char KEY[] = "0123456789abcdefghijklmnopqrstuv", IV[] = "initial vector..";
static const char TEXT[] = "Forty-three bytes are two blocks and a bit.";
enum { LENGTH = sizeof TEXT - 1 };

static const char *hex(const void *bytes, size_t count)
{
    static char text[256];
    for (size_t i = 0; i < count; i++)
        sprintf(text + 2 * i, "%02x", ((const uint8_t *)bytes)[i]);
    return text;
}

#define CHECK_DIGEST(name, context_t, expected) \
    do { \
        uint8_t digest[name##_DIGEST_LENGTH]; \
        CHECK_STRING(hex(name("abc", 3, digest), sizeof digest), expected); \
        context_t context; \
        CHECK(name##_Init(&context) && name##_Update(&context, "a", 1)); \
        context_t copy = context; \
        CHECK(name##_Update(&copy, "bc", 2) && name##_Final(digest, &copy)); \
        CHECK_STRING(hex(digest, sizeof digest), expected); \
    } while (0)

static void check_digests(void)
{
    CHECK_DIGEST(CC_MD2, CC_MD2_CTX, "da853b0d3f88d99b30283a69e6ded6bb");
    CHECK_DIGEST(CC_MD4, CC_MD4_CTX, "a448017aaf21d8525fc10ae87aa6729d");
    CHECK_DIGEST(CC_MD5, CC_MD5_CTX, "900150983cd24fb0d6963f7d28e17f72");
    CHECK_DIGEST(CC_SHA1, CC_SHA1_CTX, "a9993e364706816aba3e25717850c26c9cd0d89d");
    CHECK_DIGEST(CC_SHA224, CC_SHA256_CTX,
                 "23097d223405d8228642a477bda255b32aadbce4bda0b3f7e36c9da7");
    CHECK_DIGEST(CC_SHA256, CC_SHA256_CTX,
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK_DIGEST(CC_SHA384, CC_SHA512_CTX,
                 "cb00753f45a35e8bb5a03d699ac65007272c32ab0eded1631a8b605a43ff5bed"
                 "8086072ba1e7cc2358baeca134c825a7");
    CHECK_DIGEST(CC_SHA512, CC_SHA512_CTX,
                 "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
                 "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f");

    // The first 16 bytes of each.
    const struct {
        CCHmacAlgorithm algorithm;
        CCPseudoRandomAlgorithm function;
        const char *hmac, *key;
    } cases[] = {
        {kCCHmacAlgMD5, 0, "f7d3860708d16a89b41b493dafa52b7b", NULL},
        {kCCHmacAlgSHA1, kCCPRFHmacAlgSHA1, "59f3cf2336edcf76762a1f65ccc9ef4c",
         "0a98946fb97ba13f56b298b2aeaf73f0"},
        {kCCHmacAlgSHA224, kCCPRFHmacAlgSHA224, "3c0a0b4041808d417fe2c59078ce3b83",
         "f03e0594395b4103090933db358b0c16"},
        {kCCHmacAlgSHA256, kCCPRFHmacAlgSHA256, "413d04368a7da8a17ac9f1c4d826cc3a",
         "e0f017014d2b16cfd7b4c7f129f26f73"},
        {kCCHmacAlgSHA384, kCCPRFHmacAlgSHA384, "5942c32af4d866408b37cba170882f15",
         "db73a7e38936bd4c791564c1be907ff6"},
        {kCCHmacAlgSHA512, kCCPRFHmacAlgSHA512, "1319a2162a2ab9e1a4f9bbdb54df8fd8",
         "01c0c6558466b2a1383f16d48918f712"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint8_t result[64];
        CCHmac(cases[i].algorithm, KEY, 32, TEXT, LENGTH, result);
        CHECK_STRING(hex(result, 16), cases[i].hmac);
        int status = CCKeyDerivationPBKDF(kCCPBKDF2, TEXT, LENGTH, (const uint8_t *)IV, 16,
                                          cases[i].function, 3, result, 16);
        CHECK_STRING(status == kCCParamError ? NULL : hex(result, 16), cases[i].key);
    }
    CHECK(CCCalibratePBKDF(kCCPBKDF2, 8, 8, kCCPRFHmacAlgSHA1, 16, 10) + 1 > 1);
    CHECK_FATAL("no such algorithm", CCHmacInit(&(CCHmacContext){0}, 9, KEY, 1));

    uint8_t first[16] = {0}, second[16] = {0};
    CHECK(!CCRandomGenerateBytes(first, 16) && !CCRandomGenerateBytes(second, 16) &&
          memcmp(first, second, 16) != 0);
}

// Runs a message through in random pieces, each of them in place.
static size_t run_in_pieces(CCCryptorRef cryptor, const void *input, size_t length, char *output)
{
    static uint64_t seed = 1;
    size_t total = 0, moved;
    for (size_t done = 0, step; done < length; done += step) {
        step = random_below(&seed, length - done + 1);
        size_t room = CCCryptorGetOutputLength(cryptor, step, false);
        char piece[96];
        memcpy(piece, (const char *)input + done, step);
        CHECK(CCCryptorUpdate(cryptor, piece, step, piece, room, &moved) == kCCSuccess &&
              moved == room);
        memcpy(output + total, piece, moved);
        total += moved;
    }
    CHECK_EQUAL(CCCryptorFinal(cryptor, output + total, 16, &moved), kCCSuccess);
    return total + moved;
}

static void check_cipher(CCAlgorithm algorithm, size_t key_length, CCMode mode,
                         const char *expected)
{
    CCCryptorRef cryptors[2];
    for (CCOperation each = kCCEncrypt; each <= kCCDecrypt; each++)
        CHECK(!CCCryptorCreateWithMode(each, mode, algorithm, ccPKCS7Padding, IV, KEY, key_length,
                                       NULL, 0, 0, 0, &cryptors[each]));
    for (int round = 0; round < 50; round++) {
        char secret[64], plain[64] = "";
        size_t length = run_in_pieces(cryptors[kCCEncrypt], TEXT, LENGTH, secret);
        CHECK_STRING(hex(secret, length), expected);
        CHECK_EQUAL(run_in_pieces(cryptors[kCCDecrypt], secret, length, plain), LENGTH);
        CHECK_STRING(plain, TEXT);
        CHECK(!CCCryptorReset(cryptors[0], IV) && !CCCryptorReset(cryptors[1], IV));
    }
    CHECK(!CCCryptorRelease(cryptors[0]) && !CCCryptorRelease(cryptors[1]));
}

static void check_refusals(void)
{
    char secret[64], plain[64];
    size_t moved;
#define RUN(operation, options, key_length, input, length, output, room) \
    CCCrypt(operation, kCCAlgorithmAES, options, KEY, key_length, NULL, input, length, output, \
            room, &moved)
    CHECK_EQUAL(RUN(kCCEncrypt, 0, 17, TEXT, 32, secret, 64), kCCKeySizeError);
    CHECK_EQUAL(RUN(kCCEncrypt, 0, 16, TEXT, LENGTH, secret, 64), kCCAlignmentError);
    CHECK(RUN(kCCEncrypt, kCCOptionPKCS7Padding, 16, TEXT, 32, secret, 47) == kCCBufferTooSmall &&
          moved == 48);
    CHECK(RUN(kCCEncrypt, kCCOptionPKCS7Padding, 16, TEXT, 32, secret, 48) == kCCSuccess &&
          moved == 48);
    CHECK(RUN(kCCDecrypt, kCCOptionPKCS7Padding, 16, secret, 48, plain, 32) == kCCSuccess &&
          moved == 32);
    CHECK_EQUAL(RUN(kCCDecrypt, kCCOptionPKCS7Padding, 16, secret, 32, plain, 64), kCCDecodeError);
}

// The second example of GCM's specification, and then a message with more to it.
static void check_gcm(void)
{
    const char zeros[16] = "";
    char secret[64], plain[64] = "", tag[16], again[16];
    size_t length = sizeof tag;
    CCCryptorRef forth, back;
    CHECK(!CCCryptorCreateWithMode(kCCEncrypt, kCCModeGCM, 0, 0, NULL, zeros, 16, NULL, 0, 0, 0,
                                   &forth));
    CHECK(!CCCryptorCreateWithMode(kCCDecrypt, kCCModeGCM, 0, 0, NULL, zeros, 16, NULL, 0, 0, 0,
                                   &back));
    CHECK_EQUAL(CCCryptorGCMEncrypt(forth, zeros, 16, secret), kCCCallSequenceError);
    CHECK(!CCCryptorGCMAddIV(forth, zeros, 12) && !CCCryptorGCMEncrypt(forth, zeros, 5, secret));
    CHECK(!CCCryptorGCMEncrypt(forth, zeros, 11, secret + 5) &&
          !CCCryptorGCMFinal(forth, tag, &length));
    CHECK_STRING(hex(secret, 16), "0388dace60b6a392f328c2b971b2fe78");
    CHECK_STRING(hex(tag, length), "ab6e47d42cec13bdf53a67b21257bddf");

    CHECK(!CCCryptorGCMReset(forth) && !CCCryptorGCMAddIV(forth, IV, 12) &&
          !CCCryptorGCMAddAAD(forth, KEY, 20));
    CHECK(!CCCryptorGCMEncrypt(forth, TEXT, LENGTH, secret) &&
          !CCCryptorGCMFinal(forth, tag, &length));
    for (size_t authenticated = 19; authenticated <= 20; authenticated++) {
        CHECK(!CCCryptorGCMReset(back) && !CCCryptorGCMAddIV(back, IV, 12) &&
              !CCCryptorGCMAddAAD(back, KEY, 3));
        CHECK(!CCCryptorGCMAddAAD(back, KEY + 3, authenticated - 3) &&
              !CCCryptorGCMDecrypt(back, secret, LENGTH, plain));
        CHECK(!CCCryptorGCMFinal(back, again, &length) && !strcmp(plain, TEXT));
        CHECK_EQUAL(memcmp(tag, again, length) == 0, authenticated == 20);
    }
    CHECK(!CCCryptorRelease(forth) && !CCCryptorRelease(back));
}

int main(void)
{
    check_digests();
    check_cipher(kCCAlgorithmAES, 16, kCCModeCBC,
                 "255686e3e9515dfdb059c3b75480cf6e920d4ed79f36024ba148a6b62ecf4f07"
                 "6c299d7a65ac12cb88a9690dc108b874");
    check_cipher(kCCAlgorithmAES, 24, kCCModeECB,
                 "a018db29b7bbf994255c584830279c73b22fc38e127b80bdaa0fbb47e7f57f9f"
                 "d0e783ed4270c5ccd625afd0cf6c9f20");
    check_cipher(kCCAlgorithmAES, 32, kCCModeCTR,
                 "9992f36a8b2a97d85e9ab0a4b368cfa1ec4896772386b009bf88b1a05a71f38c"
                 "e2991e601977136fd3ea51");
    check_cipher(kCCAlgorithmAES, 32, kCCModeCFB,
                 "9992f36a8b2a97d85e9ab0a4b368cfa132930a0f4cb17b013fc02a6e1f20a1a2"
                 "82d05ae20ee85c48250626");
    check_cipher(kCCAlgorithmAES, 16, kCCModeCFB8,
                 "15d06c0694fa0131ee4d4aec7378bc2dac274c6d4da36713dd97bfc8f29c1be4"
                 "71b0694a6288d59ce2a90b");
    check_cipher(kCCAlgorithmDES, 8, kCCModeCBC,
                 "af2485912ad10e8875a1ac26d37e2e82537f6a379e04cf38175b13f793e0b77a"
                 "8b763dadbd193de6ea5b76d2d736f8d1");
    check_cipher(kCCAlgorithm3DES, 24, kCCModeCBC,
                 "7ecfa43f8d5ba68365802a72cef4c32a30373f3cb750079d3cd7e1626f4191cc"
                 "3fb0060c4284f5125dd80de59bd847ba");
    check_refusals();
    check_gcm();
}
