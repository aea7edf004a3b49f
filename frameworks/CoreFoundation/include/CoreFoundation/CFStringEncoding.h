// Encodings of text, and the conversions between strings and bytes.
//
// An external representation of kCFStringEncodingUTF16 or UTF32 starts with a byte order mark, and
// is big-endian without one. Otherwise those two are in the order of the machine.
#ifndef __COREFOUNDATION_CFSTRINGENCODING__
#define __COREFOUNDATION_CFSTRINGENCODING__

#include <CoreFoundation/CFData.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef UInt32 CFStringEncoding;
#define kCFStringEncodingInvalidId 0xffffffffU

typedef CF_ENUM(CFStringEncoding, CFStringBuiltInEncodings) {
    kCFStringEncodingMacRoman = 0,
    kCFStringEncodingISOLatin1 = 0x0201,
    kCFStringEncodingWindowsLatin1 = 0x0500,
    kCFStringEncodingASCII = 0x0600,
    kCFStringEncodingUTF8 = 0x08000100,
    kCFStringEncodingUnicode = 0x0100,
    kCFStringEncodingUTF16 = 0x0100,
    kCFStringEncodingUTF16BE = 0x10000100,
    kCFStringEncodingUTF16LE = 0x14000100,
    kCFStringEncodingUTF32 = 0x0c000100,
    kCFStringEncodingUTF32BE = 0x18000100,
    kCFStringEncodingUTF32LE = 0x1c000100,
};

typedef CF_ENUM(CFIndex, CFStringEncodings) {
    kCFStringEncodingMacGreek = 0x0006,
    kCFStringEncodingMacCyrillic = 0x0007,
    kCFStringEncodingMacCentralEurRoman = 0x001d,
    kCFStringEncodingMacTurkish = 0x0023,
    kCFStringEncodingISOLatin2 = 0x0202,
    kCFStringEncodingISOLatin3 = 0x0203,
    kCFStringEncodingISOLatin4 = 0x0204,
    kCFStringEncodingISOLatinCyrillic = 0x0205,
    kCFStringEncodingISOLatinArabic = 0x0206,
    kCFStringEncodingISOLatinGreek = 0x0207,
    kCFStringEncodingISOLatinHebrew = 0x0208,
    kCFStringEncodingISOLatin5 = 0x0209,
    kCFStringEncodingISOLatin6 = 0x020a,
    kCFStringEncodingISOLatinThai = 0x020b,
    kCFStringEncodingISOLatin7 = 0x020d,
    kCFStringEncodingISOLatin8 = 0x020e,
    kCFStringEncodingISOLatin9 = 0x020f,
    kCFStringEncodingISOLatin10 = 0x0210, // Not available: ICU has no table for it.
    kCFStringEncodingDOSLatinUS = 0x0400,
    kCFStringEncodingDOSLatin1 = 0x0410,
    kCFStringEncodingDOSLatin2 = 0x0412,
    kCFStringEncodingDOSRussian = 0x041b,
    kCFStringEncodingDOSThai = 0x041d,
    kCFStringEncodingDOSJapanese = 0x0420,
    kCFStringEncodingDOSChineseSimplif = 0x0421,
    kCFStringEncodingDOSKorean = 0x0422,
    kCFStringEncodingDOSChineseTrad = 0x0423,
    kCFStringEncodingWindowsLatin2 = 0x0501,
    kCFStringEncodingWindowsCyrillic = 0x0502,
    kCFStringEncodingWindowsGreek = 0x0503,
    kCFStringEncodingWindowsLatin5 = 0x0504,
    kCFStringEncodingWindowsHebrew = 0x0505,
    kCFStringEncodingWindowsArabic = 0x0506,
    kCFStringEncodingWindowsBalticRim = 0x0507,
    kCFStringEncodingWindowsVietnamese = 0x0508,
    kCFStringEncodingGBK_95 = 0x0631,
    kCFStringEncodingGB_18030_2000 = 0x0632,
    kCFStringEncodingISO_2022_JP = 0x0820,
    kCFStringEncodingISO_2022_CN = 0x0830,
    kCFStringEncodingISO_2022_KR = 0x0840,
    kCFStringEncodingEUC_JP = 0x0920,
    kCFStringEncodingEUC_CN = 0x0930,
    kCFStringEncodingEUC_TW = 0x0931,
    kCFStringEncodingEUC_KR = 0x0940,
    kCFStringEncodingShiftJIS = 0x0a01,
    kCFStringEncodingKOI8_R = 0x0a02,
    kCFStringEncodingBig5 = 0x0a03,
    kCFStringEncodingHZ_GB_2312 = 0x0a05,
    kCFStringEncodingBig5_HKSCS_1999 = 0x0a06,
    kCFStringEncodingKOI8_U = 0x0a08,
    kCFStringEncodingUTF7_IMAP = 0x0a10,
    kCFStringEncodingEBCDIC_CP037 = 0x0c02,
    kCFStringEncodingUTF7 = 0x4000100,
};

/// The list ends with kCFStringEncodingInvalidId.
CF_EXPORT const CFStringEncoding *CFStringGetListOfAvailableEncodings(void);
CF_EXPORT Boolean CFStringIsEncodingAvailable(CFStringEncoding encoding);
CF_EXPORT CFStringEncoding CFStringGetSystemEncoding(void);
CF_EXPORT CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding);
CF_EXPORT CFStringRef CFStringConvertEncodingToIANACharSetName(CFStringEncoding encoding);

CF_EXPORT CFStringEncoding CFStringConvertIANACharSetNameToEncoding(CFStringRef name);
CF_EXPORT unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding);

CF_EXPORT CFStringEncoding CFStringConvertNSStringEncodingToEncoding(unsigned long encoding);

/// The Create functions give NULL for bytes that are not text in that encoding.
CF_EXPORT CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes,
                                              CFIndex count, CFStringEncoding encoding,
                                              Boolean is_external);

CF_EXPORT CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes,
                                                    CFIndex count, CFStringEncoding encoding,
                                                    Boolean is_external,
                                                    CFAllocatorRef deallocator);
CF_EXPORT CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text,
                                                CFStringEncoding encoding);

CF_EXPORT CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *text,
                                                      CFStringEncoding encoding,
                                                      CFAllocatorRef deallocator);
CF_EXPORT CFStringRef CFStringCreateWithFileSystemRepresentation(CFAllocatorRef allocator,
                                                                 const char *path);

CF_EXPORT CFStringRef CFStringCreateFromExternalRepresentation(CFAllocatorRef allocator,
                                                               CFDataRef data,
                                                               CFStringEncoding encoding);

/// Converts whole characters until the buffer is full, and returns how many units that took. One
/// that the encoding lacks becomes `loss_byte`, or ends the conversion if that is 0. With no
/// buffer, this only counts.
CF_EXPORT CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding,
                                   UInt8 loss_byte, Boolean is_external, UInt8 *buffer,
                                   CFIndex room, CFIndex *used);

/// False if the whole string and its NUL do not fit, or cannot be converted.
CF_EXPORT Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex room,
                                     CFStringEncoding encoding);

CF_EXPORT Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer,
                                                      CFIndex room);

CF_EXPORT CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator,
                                                         CFStringRef string,
                                                         CFStringEncoding encoding,
                                                         UInt8 loss_byte);

/// Enough bytes for any string of that length, without a NUL. kCFNotFound if that overflows.
CF_EXPORT CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding);

/// This one has room for the NUL.
CF_EXPORT CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string);

/// An encoding that loses nothing of the string: ASCII if that will do, and else UTF-16.
CF_EXPORT CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string);

CF_EXPORT CFStringEncoding CFStringGetFastestEncoding(CFStringRef string);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
