// A socket, or any other descriptor, whose events a run loop delivers.
#ifndef GRAFT_COREFOUNDATION_CFSOCKET_H
#define GRAFT_COREFOUNDATION_CFSOCKET_H

#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFRunLoop.h>

CF_IMPLICIT_BRIDGING_ENABLED
CF_EXTERN_C_BEGIN

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFSocket *CFSocketRef;
typedef int CFSocketNativeHandle;

typedef CF_ENUM(CFIndex, CFSocketError) {
    kCFSocketSuccess = 0,
    kCFSocketError = -1,
    kCFSocketTimeout = -2
};

// A socket has at most one of the three kinds of reading. The callback's `data` is NULL for Read
// and Write, points at the new CFSocketNativeHandle for Accept, and is a CFData for Data, empty at
// the end of a stream. For Connect it is NULL, or points at an errno as a SInt32.
typedef CF_OPTIONS(CFOptionFlags, CFSocketCallBackType) {
    kCFSocketNoCallBack = 0,
    kCFSocketReadCallBack = 1,
    kCFSocketAcceptCallBack = 2,
    kCFSocketDataCallBack = 3,
    kCFSocketConnectCallBack = 4,
    kCFSocketWriteCallBack = 8
};

// At first a socket re-enables its reading, and closes its descriptor when it is invalidated.
enum {
    kCFSocketAutomaticallyReenableReadCallBack = 1,
    kCFSocketAutomaticallyReenableAcceptCallBack = 2,
    kCFSocketAutomaticallyReenableDataCallBack = 3,
    kCFSocketAutomaticallyReenableWriteCallBack = 8,
    kCFSocketLeaveErrors = 64,
    kCFSocketCloseOnInvalidate = 128
};

typedef void (*CFSocketCallBack)(CFSocketRef socket, CFSocketCallBackType type, CFDataRef address,
                                 const void *data, void *info);

typedef struct {
    CFIndex version;
    void *info;
    const void *(*retain)(const void *info);
    void (*release)(const void *info);
    CFStringRef (*copyDescription)(const void *info);
} CFSocketContext;

CFTypeID CFSocketGetTypeID(void);

// Zero or less stands for PF_INET and for SOCK_STREAM, and for the type's usual protocol.
CFSocketRef CFSocketCreate(CFAllocatorRef allocator, SInt32 family, SInt32 type, SInt32 protocol,
                           CFOptionFlags callbackTypes, CFSocketCallBack callback,
                           const CFSocketContext *context);
// A descriptor that has a valid socket already gives that one, as it is.
CFSocketRef CFSocketCreateWithNative(CFAllocatorRef allocator, CFSocketNativeHandle descriptor,
                                     CFOptionFlags callbackTypes, CFSocketCallBack callback,
                                     const CFSocketContext *context);

// A socket lives until this is called.
void CFSocketInvalidate(CFSocketRef socket);
Boolean CFSocketIsValid(CFSocketRef socket);
CFSocketNativeHandle CFSocketGetNative(CFSocketRef socket);
void CFSocketGetContext(CFSocketRef socket, CFSocketContext *context);

// An address is a struct sockaddr. This binds, and listens if the socket takes connections.
CFSocketError CFSocketSetAddress(CFSocketRef socket, CFDataRef address);
// With a negative timeout it returns at once, and the Connect callback tells the result.
CFSocketError CFSocketConnectToAddress(CFSocketRef socket, CFDataRef address,
                                       CFTimeInterval timeout);
CFDataRef CFSocketCopyAddress(CFSocketRef socket);
CFDataRef CFSocketCopyPeerAddress(CFSocketRef socket);
// `address` is NULL for the peer. A timeout of zero or less is none.
CFSocketError CFSocketSendData(CFSocketRef socket, CFDataRef address, CFDataRef data,
                               CFTimeInterval timeout);

// A socket has one source. Sockets that are ready together take turns, whatever their order.
CFRunLoopSourceRef CFSocketCreateRunLoopSource(CFAllocatorRef allocator, CFSocketRef socket,
                                               CFIndex order);
CFOptionFlags CFSocketGetSocketFlags(CFSocketRef socket);
void CFSocketSetSocketFlags(CFSocketRef socket, CFOptionFlags flags);
void CFSocketEnableCallBacks(CFSocketRef socket, CFOptionFlags callbackTypes);
void CFSocketDisableCallBacks(CFSocketRef socket, CFOptionFlags callbackTypes);

CF_EXTERN_C_END
CF_IMPLICIT_BRIDGING_DISABLED

#endif
