// Block ciphers, in several modes. An initialization vector is one block long, and NULL means
// zeros.
#ifndef _CC_COMMON_CRYPTOR_
#define _CC_COMMON_CRYPTOR_

#include <CommonCrypto/CommonCryptoError.h>
#include <stdbool.h>

typedef struct _CCCryptor *CCCryptorRef;

typedef uint32_t CCOperation;
enum { kCCEncrypt, kCCDecrypt };

typedef uint32_t CCAlgorithm;
enum { kCCAlgorithmAES128 = 0, kCCAlgorithmAES = 0, kCCAlgorithmDES, kCCAlgorithm3DES };

/// Without kCCOptionECBMode, the mode is CBC.
typedef uint32_t CCOptions;
enum { kCCOptionPKCS7Padding = 1, kCCOptionECBMode = 2 };

/// GCM is mode 11. A Mac names it in <CommonCrypto/CommonCryptorSPI.h> alone, and so do we.
typedef uint32_t CCMode;
enum { kCCModeECB = 1, kCCModeCBC = 2, kCCModeCFB = 3, kCCModeCTR = 4, kCCModeCFB8 = 10 };

/// Only ECB and CBC pad. The other modes put out a byte for each byte.
typedef uint32_t CCPadding;
enum { ccNoPadding, ccPKCS7Padding };

/// A counter is always big-endian.
typedef uint32_t CCModeOptions;
enum { kCCModeOptionCTR_BE = 2 };

enum {
    kCCKeySizeAES128 = 16,
    kCCKeySizeAES192 = 24,
    kCCKeySizeAES256 = 32,
    kCCKeySizeDES = 8,
    kCCKeySize3DES = 24,
};
enum { kCCBlockSizeAES128 = 16, kCCBlockSizeDES = 8, kCCBlockSize3DES = 8 };

/// All at once. With kCCBufferTooSmall, `*moved` is the room that is needed.
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm,
                                            CCOptions options, const void *key, size_t key_length,
                                            const void *iv, const void *input, size_t length,
                                            void *output, size_t room, size_t *moved);

GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm,
                                                    CCOptions options, const void *key,
                                                    size_t key_length, const void *iv,
                                                    CCCryptorRef *cryptor);

/// No mode here takes a tweak or a number of rounds; either gives kCCUnimplemented.
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorCreateWithMode(
    CCOperation operation, CCMode mode, CCAlgorithm algorithm, CCPadding padding, const void *iv,
    const void *key, size_t key_length, const void *tweak, size_t tweak_length, int rounds,
    CCModeOptions options, CCCryptorRef *cryptor);

/// With kCCBufferTooSmall nothing is consumed, and the call can be repeated with more room.
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input,
                                                    size_t length, void *output, size_t room,
                                                    size_t *moved);
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output, size_t room,
                                                   size_t *moved);

/// The room that an update with `length` bytes needs, and with `final` the end as well.
GRAFT_SYSTEM_EXPORT size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t length,
                                                    bool final);

/// Starts a new message with the same key.
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv);
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor);

#endif
