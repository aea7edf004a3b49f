// What all of XCTest's headers use.

#import <Foundation/Foundation.h>

#ifdef __cplusplus
#  define XCT_EXPORT extern "C"
#else
#  define XCT_EXPORT extern
#endif

#define XCT_NOESCAPE __attribute__((noescape))
#define XCT_WARN_UNUSED __attribute__((warn_unused_result))
#define XCT_UI_TESTING_AVAILABLE 0
