// The basic types of the Macintosh, in which Core Foundation and many libraries are written.
#ifndef __MACTYPES__
#define __MACTYPES__

#include <AvailabilityMacros.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef unsigned char UInt8;
typedef unsigned short UInt16;
typedef unsigned int UInt32;
typedef unsigned long long UInt64;
typedef signed char SInt8;
typedef short SInt16;
typedef int SInt32;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

typedef unsigned char Boolean;
typedef UInt8 Byte;
typedef SInt8 SignedByte;
typedef unsigned long ByteCount, ByteOffset, ItemCount;
typedef UInt32 OptionBits;

/// Four letters in an integer, as in 'TEXT'.
typedef UInt32 FourCharCode;
typedef FourCharCode OSType, ResType;

typedef UInt8 UTF8Char;
typedef UInt16 UTF16Char, UniChar;
typedef UInt32 UTF32Char, UnicodeScalarValue;
typedef unsigned long UniCharCount;

/// The result of a call: noErr, or the number of an error.
typedef SInt16 OSErr;
typedef SInt32 OSStatus;

enum { noErr = 0 };
enum { kNilOptions = 0 };
enum { kUnknownType = 0x3F3F3F3F };

// A program written for Linux may well have types of its own by these names.
#if TARGET_OS_MAC
typedef char *Ptr;
typedef Ptr *Handle;
typedef long Size;
typedef SInt32 Fixed, Fract, Duration;
typedef unsigned char Str255[256], *StringPtr;

typedef struct Point {
    short v, h;
} Point;

typedef struct Rect {
    short top, left, bottom, right;
} Rect;
#endif

#endif
