// AES in Galois/counter mode. A Mac exports these calls and publishes no header, so programs often
// declare them for themselves, and <CommonCrypto/CommonCrypto.h> leaves this file out.
//
// The order is: the initialization vector, any authenticated data, the text, the tag.
#ifndef _CC_CryptorSPI_H_
#define _CC_CryptorSPI_H_

#include <CommonCrypto/CommonCryptor.h>

enum { kCCModeGCM = 11 };

GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorGCMAddIV(CCCryptorRef cryptor, const void *iv,
                                                      size_t length);
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorGCMAddAAD(CCCryptorRef cryptor, const void *data,
                                                       size_t length);
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorGCMEncrypt(CCCryptorRef cryptor, const void *input,
                                                        size_t length, void *output);
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorGCMDecrypt(CCCryptorRef cryptor, const void *input,
                                                        size_t length, void *output);

/// Writes up to `*length` bytes of the tag. After decrypting, the caller must compare it.
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorGCMFinal(CCCryptorRef cryptor, void *tag,
                                                      size_t *length);
GRAFT_SYSTEM_EXPORT CCCryptorStatus CCCryptorGCMReset(CCCryptorRef cryptor);

#endif
