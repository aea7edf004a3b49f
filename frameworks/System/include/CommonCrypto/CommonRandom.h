// Random bytes that are fit for keys.
#ifndef CommonCrypto_CommonRandom_h
#define CommonCrypto_CommonRandom_h

#include <CommonCrypto/CommonCryptoError.h>

typedef CCCryptorStatus CCRNGStatus;

GRAFT_SYSTEM_EXPORT CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count);

#endif
