// CommonCrypto's ciphers, on Nettle.
//
// A caller may cut its message anywhere, while Nettle takes whole blocks until the last piece. So
// the start of an unfinished block waits in `pending`. ECB and CBC put out nothing for it yet. The
// other modes must, and run it through a copy of the chain, as if it were the last piece.
#include <CommonCrypto/CommonCryptorSPI.h>
#include <nettle/aes.h>
#include <nettle/cbc.h>
#include <nettle/cfb.h>
#include <nettle/ctr.h>
#include <nettle/des.h>
#include <nettle/gcm.h>
#include <nettle/nettle-meta.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_BLOCK = 16 };

// What a mode carries from one block to the next.
typedef union {
    uint8_t iv[LARGEST_BLOCK];
    struct gcm_ctx gcm;
} chain_t;

typedef struct {
    uint8_t *bytes;
    size_t length;
} bytes_t;

struct _CCCryptor {
    CCMode mode;
    bool decrypts, pads;
    size_t block;
    nettle_cipher_func *cipher;
    union {
        struct aes256_ctx largest_aes;
        struct des_ctx des;
        struct des3_ctx des3;
    } key;
    chain_t chain;
    uint8_t pending[LARGEST_BLOCK];
    size_t pending_length;

    // GCM collects its vector and its authenticated data until the text starts.
    struct gcm_key gcm_key;
    bytes_t gcm_iv, gcm_data;
    enum { COLLECTING, IN_TEXT, FINISHED } gcm_stage;
};

static bool works_in_blocks(CCCryptorRef cryptor)
{
    return cryptor->mode == kCCModeECB || cryptor->mode == kCCModeCBC;
}

static CCCryptorStatus set_key(CCCryptorRef cryptor, CCAlgorithm algorithm, const void *key,
                               size_t length)
{
    // The other modes run the cipher forwards in both directions.
    bool backwards = cryptor->decrypts && works_in_blocks(cryptor);
    cryptor->block = algorithm == kCCAlgorithmAES ? AES_BLOCK_SIZE : DES_BLOCK_SIZE;
    if (algorithm == kCCAlgorithmAES) {
        const struct nettle_cipher *aes = length == AES128_KEY_SIZE   ? &nettle_aes128
                                          : length == AES192_KEY_SIZE ? &nettle_aes192
                                                                      : &nettle_aes256;
        if (length != aes->key_size)
            return kCCKeySizeError;
        (backwards ? aes->set_decrypt_key : aes->set_encrypt_key)(&cryptor->key, key);
        cryptor->cipher = backwards ? aes->decrypt : aes->encrypt;
    } else if (algorithm == kCCAlgorithmDES) {
        if (length != DES_KEY_SIZE)
            return kCCKeySizeError;
        des_set_key(&cryptor->key.des, key);
        cryptor->cipher = (nettle_cipher_func *)(backwards ? des_decrypt : des_encrypt);
    } else if (algorithm == kCCAlgorithm3DES) {
        if (length != DES3_KEY_SIZE)
            return kCCKeySizeError;
        des3_set_key(&cryptor->key.des3, key);
        cryptor->cipher = (nettle_cipher_func *)(backwards ? des3_decrypt : des3_encrypt);
    } else {
        return kCCUnimplemented;
    }
    return kCCSuccess;
}

static void run_mode(CCCryptorRef cryptor, chain_t *chain, size_t length, uint8_t *output,
                     const uint8_t *input)
{
    const void *key = &cryptor->key;
    bool decrypts = cryptor->decrypts;
    if (length == 0)
        return;
    if (cryptor->mode == kCCModeECB) {
        cryptor->cipher(key, length, output, input);
    } else if (cryptor->mode == kCCModeGCM) {
        (decrypts ? gcm_decrypt : gcm_encrypt)(&chain->gcm, &cryptor->gcm_key, key, cryptor->cipher,
                                               length, output, input);
    } else {
        __auto_type mode = cryptor->mode == kCCModeCTR   ? ctr_crypt
                           : cryptor->mode == kCCModeCBC ? (decrypts ? cbc_decrypt : cbc_encrypt)
                           : cryptor->mode == kCCModeCFB ? (decrypts ? cfb_decrypt : cfb_encrypt)
                                                         : (decrypts ? cfb8_decrypt : cfb8_encrypt);
        mode(key, cryptor->cipher, cryptor->block, chain->iv, length, output, input);
    }
}

// For the modes that put out a byte for each byte.
static void run_stream(CCCryptorRef cryptor, size_t length, uint8_t *output, const uint8_t *input)
{
    while (length > 0) {
        size_t held = cryptor->pending_length, step = length - length % cryptor->block;
        if (held == 0 && step > 0) {
            run_mode(cryptor, &cryptor->chain, step, output, input);
        } else {
            step = length < cryptor->block - held ? length : cryptor->block - held;
            memcpy(cryptor->pending + held, input, step);
            chain_t trial = cryptor->chain;
            uint8_t result[LARGEST_BLOCK];
            run_mode(cryptor, &trial, held + step, result, cryptor->pending);
            memcpy(output, result + held, step);
            cryptor->pending_length = (held + step) % cryptor->block;
            if (cryptor->pending_length == 0)
                cryptor->chain = trial;
        }
        input += step, output += step, length -= step;
    }
}

// For ECB and CBC. Puts out `ready` bytes and keeps the rest. The output may be the input.
static void run_blocks(CCCryptorRef cryptor, size_t length, size_t ready, uint8_t *output,
                       const uint8_t *input)
{
    size_t held = cryptor->pending_length;
    cryptor->pending_length = held + length - ready;
    if (ready == 0) {
        memcpy(cryptor->pending + held, input, length);
        return;
    }
    uint8_t rest[LARGEST_BLOCK];
    memcpy(rest, input + ready - held, cryptor->pending_length);
    if (held) {
        memmove(output + held, input, ready - held);
        input = memcpy(output, cryptor->pending, held);
    }
    run_mode(cryptor, &cryptor->chain, ready, output, input);
    memcpy(cryptor->pending, rest, cryptor->pending_length);
}

static CCCryptorStatus collect(CCCryptorRef cryptor, bytes_t *collected, const void *bytes,
                               size_t length)
{
    if (cryptor->mode != kCCModeGCM || (!bytes && length))
        return kCCParamError;
    if (cryptor->gcm_stage != COLLECTING)
        return kCCCallSequenceError;
    if (length == 0)
        return kCCSuccess;
    uint8_t *grown = realloc(collected->bytes, collected->length + length);
    if (!grown)
        return kCCMemoryFailure;
    memcpy(grown + collected->length, bytes, length);
    *collected = (bytes_t){grown, collected->length + length};
    return kCCSuccess;
}

// False if it is too early or too late for text.
static bool start_gcm_text(CCCryptorRef cryptor)
{
    if (cryptor->gcm_stage == COLLECTING && cryptor->gcm_iv.length) {
        struct gcm_ctx *gcm = &cryptor->chain.gcm;
        gcm_set_iv(gcm, &cryptor->gcm_key, cryptor->gcm_iv.length, cryptor->gcm_iv.bytes);
        gcm_update(gcm, &cryptor->gcm_key, cryptor->gcm_data.length, cryptor->gcm_data.bytes);
        cryptor->gcm_stage = IN_TEXT;
    }
    return cryptor->gcm_stage == IN_TEXT;
}

CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv)
{
    if (!cryptor)
        return kCCParamError;
    memset(&cryptor->chain, 0, sizeof cryptor->chain);
    cryptor->pending_length = cryptor->gcm_iv.length = cryptor->gcm_data.length = 0;
    cryptor->gcm_stage = COLLECTING;
    if (iv && cryptor->mode == kCCModeGCM)
        return CCCryptorGCMAddIV(cryptor, iv, cryptor->block);
    if (iv && cryptor->mode != kCCModeECB)
        memcpy(cryptor->chain.iv, iv, cryptor->block);
    return kCCSuccess;
}

CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor)
{
    if (cryptor) {
        free(cryptor->gcm_iv.bytes);
        free(cryptor->gcm_data.bytes);
        explicit_bzero(cryptor, sizeof *cryptor);
        free(cryptor);
    }
    return kCCSuccess;
}

CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm,
                                        CCPadding padding, const void *iv, const void *key,
                                        size_t key_length, const void *tweak, size_t tweak_length,
                                        int rounds, CCModeOptions options, CCCryptorRef *cryptor)
{
    if (!cryptor || !key || operation > kCCDecrypt || padding > ccPKCS7Padding)
        return kCCParamError;
    *cryptor = NULL;
    bool known = (mode >= kCCModeECB && mode <= kCCModeCTR) || mode == kCCModeCFB8 ||
                 (mode == kCCModeGCM && algorithm == kCCAlgorithmAES);
    if (!known || (tweak && tweak_length) || rounds || options & ~kCCModeOptionCTR_BE)
        return kCCUnimplemented;
    CCCryptorRef made = calloc(1, sizeof *made);
    if (!made)
        return kCCMemoryFailure;
    made->mode = mode;
    made->decrypts = operation == kCCDecrypt;
    made->pads = padding == ccPKCS7Padding && works_in_blocks(made);
    CCCryptorStatus status = set_key(made, algorithm, key, key_length);
    if (status == kCCSuccess && mode == kCCModeGCM)
        gcm_set_key(&made->gcm_key, &made->key, made->cipher);
    if (status == kCCSuccess)
        status = CCCryptorReset(made, iv);
    if (status == kCCSuccess)
        *cryptor = made;
    else
        CCCryptorRelease(made);
    return status;
}

CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                const void *key, size_t key_length, const void *iv,
                                CCCryptorRef *cryptor)
{
    return CCCryptorCreateWithMode(operation, options & kCCOptionECBMode ? kCCModeECB : kCCModeCBC,
                                   algorithm,
                                   options & kCCOptionPKCS7Padding ? ccPKCS7Padding : ccNoPadding,
                                   iv, key, key_length, NULL, 0, 0, 0, cryptor);
}

size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t length, bool final)
{
    if (!cryptor || !works_in_blocks(cryptor))
        return length;
    size_t total = cryptor->pending_length + length, whole = total - total % cryptor->block;
    if (final)
        return cryptor->pads && !cryptor->decrypts ? whole + cryptor->block : total;
    // The last block of a padded message waits for the end, which takes the padding off.
    bool may_be_last = cryptor->pads && cryptor->decrypts && whole == total && total > 0;
    return may_be_last ? whole - cryptor->block : whole;
}

// Reports how many bytes a call puts out, and whether there is room for them.
static CCCryptorStatus announce(size_t needed, const void *output, size_t room, size_t *moved)
{
    if (moved)
        *moved = needed;
    return needed > room ? kCCBufferTooSmall : needed && !output ? kCCParamError : kCCSuccess;
}

CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input, size_t length,
                                void *output, size_t room, size_t *moved)
{
    if (!cryptor || (!input && length))
        return kCCParamError;
    if (cryptor->mode == kCCModeGCM && !start_gcm_text(cryptor))
        return kCCCallSequenceError;
    size_t ready = CCCryptorGetOutputLength(cryptor, length, false);
    CCCryptorStatus status = announce(ready, output, room, moved);
    if (status != kCCSuccess || length == 0)
        return status;
    if (works_in_blocks(cryptor))
        run_blocks(cryptor, length, ready, output, input);
    else
        run_stream(cryptor, length, output, input);
    return kCCSuccess;
}

CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output, size_t room, size_t *moved)
{
    if (!cryptor)
        return kCCParamError;
    announce(0, output, room, moved);
    size_t block = cryptor->block, held = cryptor->pending_length, length = block;
    if (!cryptor->pads)
        return works_in_blocks(cryptor) && held ? kCCAlignmentError : kCCSuccess;
    if (cryptor->decrypts && held < block)
        return held ? kCCAlignmentError : kCCSuccess;

    uint8_t last[LARGEST_BLOCK];
    chain_t trial = cryptor->chain;
    memset(cryptor->pending + held, (int)(block - held), block - held);
    run_mode(cryptor, &trial, block, last, cryptor->pending);
    if (cryptor->decrypts) {
        size_t padding = last[block - 1];
        bool bad = padding == 0 || padding > block;
        for (size_t i = 0; i < block; i++)
            bad |= (i + padding >= block) & (last[i] != padding);
        if (bad)
            return kCCDecodeError;
        length -= padding;
    }
    CCCryptorStatus status = announce(length, output, room, moved);
    if (status == kCCSuccess) {
        if (length)
            memcpy(output, last, length);
        cryptor->chain = trial;
        cryptor->pending_length = 0;
    }
    return status;
}

CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                        const void *key, size_t key_length, const void *iv, const void *input,
                        size_t length, void *output, size_t room, size_t *moved)
{
    CCCryptorRef cryptor = NULL;
    size_t first = 0, last = 0;
    CCCryptorStatus status =
        CCCryptorCreate(operation, algorithm, options, key, key_length, iv, &cryptor);
    size_t most = CCCryptorGetOutputLength(cryptor, length, true);
    if (status == kCCSuccess)
        status = CCCryptorUpdate(cryptor, input, length, output, room, &first);
    if (status == kCCSuccess)
        status =
            CCCryptorFinal(cryptor, output ? (char *)output + first : NULL, room - first, &last);
    if (moved)
        *moved = status == kCCSuccess ? first + last : status == kCCBufferTooSmall ? most : 0;
    CCCryptorRelease(cryptor);
    return status;
}

CCCryptorStatus CCCryptorGCMAddIV(CCCryptorRef cryptor, const void *iv, size_t length)
{
    return cryptor ? collect(cryptor, &cryptor->gcm_iv, iv, length) : kCCParamError;
}

CCCryptorStatus CCCryptorGCMAddAAD(CCCryptorRef cryptor, const void *data, size_t length)
{
    return cryptor ? collect(cryptor, &cryptor->gcm_data, data, length) : kCCParamError;
}

static CCCryptorStatus run_gcm(CCCryptorRef cryptor, bool decrypts, const void *input,
                               size_t length, void *output)
{
    if (!cryptor || cryptor->mode != kCCModeGCM || cryptor->decrypts != decrypts)
        return kCCParamError;
    return CCCryptorUpdate(cryptor, input, length, output, length, NULL);
}

CCCryptorStatus CCCryptorGCMEncrypt(CCCryptorRef cryptor, const void *input, size_t length,
                                    void *output)
{
    return run_gcm(cryptor, false, input, length, output);
}

CCCryptorStatus CCCryptorGCMDecrypt(CCCryptorRef cryptor, const void *input, size_t length,
                                    void *output)
{
    return run_gcm(cryptor, true, input, length, output);
}

CCCryptorStatus CCCryptorGCMFinal(CCCryptorRef cryptor, void *tag, size_t *length)
{
    if (!cryptor || cryptor->mode != kCCModeGCM || !tag || !length)
        return kCCParamError;
    if (!start_gcm_text(cryptor))
        return kCCCallSequenceError;
    uint8_t already_given[LARGEST_BLOCK];
    run_mode(cryptor, &cryptor->chain, cryptor->pending_length, already_given, cryptor->pending);
    *length = *length < GCM_DIGEST_SIZE ? *length : GCM_DIGEST_SIZE;
    gcm_digest(&cryptor->chain.gcm, &cryptor->gcm_key, &cryptor->key, cryptor->cipher, *length,
               tag);
    cryptor->gcm_stage = FINISHED;
    return kCCSuccess;
}

CCCryptorStatus CCCryptorGCMReset(CCCryptorRef cryptor)
{
    return cryptor && cryptor->mode == kCCModeGCM ? CCCryptorReset(cryptor, NULL) : kCCParamError;
}
