// Message digests. For each NAME there are four calls:
//
//   CC_NAME(data, length, digest)      all at once; returns `digest`
//   CC_NAME_Init(context), CC_NAME_Update(context, data, length), CC_NAME_Final(digest, context)
//                                      piece by piece; each returns 1
//
// A context holds no pointers, so a copy of one goes on from the same place.
#ifndef _CC_COMMON_DIGEST_H_
#define _CC_COMMON_DIGEST_H_

#include <stdint.h>
#include <sys/cdefs.h>

typedef uint32_t CC_LONG;
typedef uint64_t CC_LONG64;

#define CC_MD2_DIGEST_LENGTH 16
#define CC_MD2_BLOCK_BYTES 64
#define CC_MD4_DIGEST_LENGTH 16
#define CC_MD4_BLOCK_BYTES 64
#define CC_MD5_DIGEST_LENGTH 16
#define CC_MD5_BLOCK_BYTES 64
#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA1_BLOCK_BYTES 64
#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA224_BLOCK_BYTES 64
#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA256_BLOCK_BYTES 64
#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA384_BLOCK_BYTES 128
#define CC_SHA512_DIGEST_LENGTH 64
#define CC_SHA512_BLOCK_BYTES 128

typedef struct {
    uint64_t opaque[16];
} CC_MD2_CTX, CC_MD4_CTX, CC_MD5_CTX, CC_SHA1_CTX, CC_SHA256_CTX;

typedef struct {
    uint64_t opaque[28];
} CC_SHA512_CTX;

#define GRAFT_DIGEST(name, context_t) \
    GRAFT_SYSTEM_EXPORT unsigned char *name(const void *data, CC_LONG length, \
                                            unsigned char *digest); \
    GRAFT_SYSTEM_EXPORT int name##_Init(context_t *context); \
    GRAFT_SYSTEM_EXPORT int name##_Update(context_t *context, const void *data, CC_LONG length); \
    GRAFT_SYSTEM_EXPORT int name##_Final(unsigned char *digest, context_t *context)

GRAFT_DIGEST(CC_MD2, CC_MD2_CTX);
GRAFT_DIGEST(CC_MD4, CC_MD4_CTX);
GRAFT_DIGEST(CC_MD5, CC_MD5_CTX);
GRAFT_DIGEST(CC_SHA1, CC_SHA1_CTX);
GRAFT_DIGEST(CC_SHA224, CC_SHA256_CTX);
GRAFT_DIGEST(CC_SHA256, CC_SHA256_CTX);
GRAFT_DIGEST(CC_SHA384, CC_SHA512_CTX);
GRAFT_DIGEST(CC_SHA512, CC_SHA512_CTX);

#endif
