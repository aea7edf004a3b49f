// Keys from passwords, by PBKDF2.
#ifndef _CC_PBKDF_H_
#define _CC_PBKDF_H_

#include <CommonCrypto/CommonCryptoError.h>
#include <CommonCrypto/CommonHMAC.h>

typedef uint32_t CCPBKDFAlgorithm;
enum { kCCPBKDF2 = 2 };

typedef uint32_t CCPseudoRandomAlgorithm;
enum {
    kCCPRFHmacAlgSHA1 = 1,
    kCCPRFHmacAlgSHA224,
    kCCPRFHmacAlgSHA256,
    kCCPRFHmacAlgSHA384,
    kCCPRFHmacAlgSHA512,
};

GRAFT_SYSTEM_EXPORT int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password,
                                             size_t password_length, const uint8_t *salt,
                                             size_t salt_length, CCPseudoRandomAlgorithm function,
                                             unsigned rounds, uint8_t *key, size_t key_length);

/// How many rounds take about that long on this machine. -1 for bad arguments.
GRAFT_SYSTEM_EXPORT unsigned CCCalibratePBKDF(CCPBKDFAlgorithm algorithm, size_t password_length,
                                              size_t salt_length, CCPseudoRandomAlgorithm function,
                                              size_t key_length, uint32_t milliseconds);

#endif
