// A socket's source is never signalled. It only tells the socket which modes it is in, and there
// the socket has the loop watch its descriptor, for as long as a callback is enabled.

#import <Foundation/Foundation.h>

#import "bridge.h"
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { READING = kCFSocketDataCallBack, LARGEST_DATAGRAM = 65536 };

// All of it changes under @synchronized (self), and the callback runs outside that.
@interface GraftCFSocket : NSObject <RunLoopEvents> {
  @public
    int _descriptor; // -1 once it is invalid
    CFOptionFlags _types, _enabled, _flags;
    bool _isConnecting;
    CFSocketCallBack _callback;
    CFSocketContext _context;
    CFRunLoopSourceRef _source;
    NSMutableArray<NSArray *> *_places; // each a loop and a mode
}
@end

// By descriptor, under @synchronized of their class.
static NSMutableDictionary<NSNumber *, GraftCFSocket *> *valid_sockets;

static void watch(GraftCFSocket *socket, NSArray *place, RunLoopEventType type, bool is_wanted)
{
    void *descriptor = (void *)(intptr_t)socket->_descriptor;
    NSRunLoop *loop = place[0];
    if (!is_wanted) {
        [loop removeEvent:descriptor type:type forMode:place[1] all:YES];
        return;
    }
    [loop addEvent:descriptor type:type watcher:socket forMode:place[1]];
    if (loop != NSRunLoop.currentRunLoop)
        CFRunLoopWakeUp(loop.getCFRunLoop);
}

static void watch_for(GraftCFSocket *socket, NSArray *place, CFOptionFlags types)
{
    watch(socket, place, ET_RDESC, types & READING && !socket->_isConnecting);
    watch(socket, place, ET_WDESC,
          types &
              (kCFSocketWriteCallBack | (socket->_isConnecting ? kCFSocketConnectCallBack : 0)));
}

static void enable_only(GraftCFSocket *socket, CFOptionFlags types)
{
    socket->_enabled = socket->_types & (types & READING ? types | READING : types);
    @autoreleasepool {
        for (NSArray *place in socket->_places)
            watch_for(socket, place, socket->_enabled);
    }
}

static int option_of(int descriptor, int name)
{
    int value;
    return getsockopt(descriptor, SOL_SOCKET, name, &value, &(socklen_t){sizeof value}) ? -1
                                                                                        : value;
}

@implementation GraftCFSocket

- (void)dealloc
{
    [_places release];
    [super dealloc];
}

- (NSString *)description
{
    @synchronized(self) {
        id info = _context.copyDescription
                      ? [(id)_context.copyDescription(_context.info) autorelease]
                      : @"";
        return [NSString stringWithFormat:@"<CFSocket %p>{socket = %d}%@", self, _descriptor, info];
    }
}

// The callback may invalidate the socket, and must still have its `info`.
- (void)_call:(CFSocketCallBackType)type address:(NSData *)address data:(const void *)data
{
    CFSocketContext context;
    @synchronized(self) {
        if (_descriptor < 0 || !_callback)
            return;
        context = _context;
        if (context.retain)
            context.info = (void *)context.retain(context.info);
    }
    _callback((CFSocketRef)self, type, (CFDataRef)address, data, context.info);
    if (context.retain && context.release)
        context.release(context.info);
}

- (void)_accept:(int)descriptor
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    CFSocketNativeHandle peer = accept(descriptor, (struct sockaddr *)&address, &size);
    if (peer >= 0)
        [self _call:kCFSocketAcceptCallBack
            address:[NSData dataWithBytes:&address length:size]
               data:&peer];
}

- (void)_receive:(int)descriptor
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    NSMutableData *data = [NSMutableData dataWithLength:LARGEST_DATAGRAM];
    ssize_t length = recvfrom(descriptor, data.mutableBytes, data.length, MSG_DONTWAIT,
                              (struct sockaddr *)&address, &size);
    if (length < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    bool has_ended = length <= 0 && option_of(descriptor, SO_TYPE) != SOCK_DGRAM;
    data.length = MAX(length, 0);
    NSData *sender = length > 0 && size ? [NSData dataWithBytes:&address length:size]
                                        : [(id)CFSocketCopyPeerAddress((void *)self) autorelease];
    [self _call:kCFSocketDataCallBack address:sender data:data];
    if (has_ended)
        CFSocketInvalidate((CFSocketRef)self);
}

// The callback that the event is for, which is disabled unless the flags re-enable it.
- (CFSocketCallBackType)_takeEvent:(RunLoopEventType)event error:(SInt32 *)error
{
    @synchronized(self) {
        if (event == ET_WDESC && _isConnecting) {
            _isConnecting = false;
            if (!(_flags & kCFSocketLeaveErrors))
                *error = option_of(_descriptor, SO_ERROR);
            enable_only(self, _enabled);
            return _enabled & kCFSocketConnectCallBack;
        }
        CFOptionFlags kind = event == ET_RDESC ? READING : kCFSocketWriteCallBack;
        CFSocketCallBackType type = _enabled & kind;
        if (!(_flags & kind))
            enable_only(self, _enabled & ~kind);
        return type;
    }
}

- (void)receivedEvent:(void *)data
                 type:(RunLoopEventType)event
                extra:(void *)extra
              forMode:(NSString *)mode
{
    [[self retain] autorelease];
    SInt32 error = 0;
    CFSocketCallBackType type = [self _takeEvent:event error:&error];
    if (type == kCFSocketAcceptCallBack)
        [self _accept:(int)(intptr_t)data];
    else if (type == kCFSocketDataCallBack)
        [self _receive:(int)(intptr_t)data];
    else if (type)
        [self _call:type address:nil data:error ? &error : NULL];
}

@end

#define OURS ((GraftCFSocket *)socket)

CFTypeID CFSocketGetTypeID(void) { return TYPE_ID(GraftCFSocket); }

CFSocketRef CFSocketCreateWithNative(CFAllocatorRef allocator, CFSocketNativeHandle descriptor,
                                     CFOptionFlags callbackTypes, CFSocketCallBack callback,
                                     const CFSocketContext *context)
{
    if (descriptor < 0)
        return NULL;
    @autoreleasepool {
        @synchronized(GraftCFSocket.class) {
            GraftCFSocket *socket = [valid_sockets[@(descriptor)] retain];
            if (socket)
                return (CFSocketRef)socket;
            socket = [GraftCFSocket new];
            socket->_descriptor = descriptor;
            socket->_types = socket->_enabled = callbackTypes;
            socket->_flags = kCFSocketCloseOnInvalidate | (callbackTypes & READING);
            socket->_callback = callback;
            socket->_places = [NSMutableArray new];
            if (context)
                socket->_context = *context;
            if (context && context->retain)
                socket->_context.info = (void *)context->retain(context->info);
            valid_sockets = valid_sockets ?: [NSMutableDictionary new];
            valid_sockets[@(descriptor)] = socket;
            return (CFSocketRef)socket;
        }
    }
}

CFSocketRef CFSocketCreate(CFAllocatorRef allocator, SInt32 family, SInt32 type, SInt32 protocol,
                           CFOptionFlags callbackTypes, CFSocketCallBack callback,
                           const CFSocketContext *context)
{
    int descriptor =
        socket(family > 0 ? family : PF_INET, type > 0 ? type : SOCK_STREAM, MAX(protocol, 0));
    return CFSocketCreateWithNative(allocator, descriptor, callbackTypes, callback, context);
}

void CFSocketInvalidate(CFSocketRef socket)
{
    @autoreleasepool {
        [[OURS retain] autorelease];
        int descriptor;
        CFSocketContext context;
        CFRunLoopSourceRef source;
        @synchronized(OURS) {
            descriptor = OURS->_descriptor, context = OURS->_context, source = OURS->_source;
            if (descriptor < 0)
                return;
            enable_only(OURS, 0);
            [OURS->_places removeAllObjects];
            OURS->_descriptor = -1;
            OURS->_context = (CFSocketContext){0};
            OURS->_source = NULL;
        }
        @synchronized(GraftCFSocket.class) {
            [valid_sockets removeObjectForKey:@(descriptor)];
        }
        if (source) {
            CFRunLoopSourceInvalidate(source);
            CFRelease(source);
        }
        if (CFSocketGetSocketFlags(socket) & kCFSocketCloseOnInvalidate)
            close(descriptor);
        if (context.release)
            context.release(context.info);
    }
}

CFSocketNativeHandle CFSocketGetNative(CFSocketRef socket)
{
    @synchronized(OURS) {
        return OURS->_descriptor;
    }
}

Boolean CFSocketIsValid(CFSocketRef socket) { return CFSocketGetNative(socket) >= 0; }

void CFSocketGetContext(CFSocketRef socket, CFSocketContext *context)
{
    @synchronized(OURS) {
        *context = OURS->_context;
    }
}

#pragma mark Addresses and sending

#define ADDRESS(data) (const struct sockaddr *)[(id)data bytes], (socklen_t)[(id)data length]

CFSocketError CFSocketSetAddress(CFSocketRef socket, CFDataRef address)
{
    int descriptor = CFSocketGetNative(socket);
    if (bind(descriptor, ADDRESS(address)) != 0)
        return kCFSocketError;
    bool is_ready =
        option_of(descriptor, SO_TYPE) == SOCK_DGRAM || listen(descriptor, SOMAXCONN) == 0;
    return is_ready ? kCFSocketSuccess : kCFSocketError;
}

static CFAbsoluteTime deadline_after(CFTimeInterval timeout)
{
    return timeout > 0 ? CFAbsoluteTimeGetCurrent() + timeout : INFINITY;
}

static bool becomes_writable(int descriptor, CFAbsoluteTime deadline)
{
    for (double left; (left = deadline - CFAbsoluteTimeGetCurrent()) > 0;)
        if (poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, (int)ceil(fmin(left, 60) * 1000)) > 0)
            return true;
    return false;
}

CFSocketError CFSocketConnectToAddress(CFSocketRef socket, CFDataRef address,
                                       CFTimeInterval timeout)
{
    int descriptor = CFSocketGetNative(socket), mode = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, mode | O_NONBLOCK);
    bool has_begun = connect(descriptor, ADDRESS(address)) == 0 || errno == EINPROGRESS;
    fcntl(descriptor, F_SETFL, mode);
    if (!has_begun)
        return kCFSocketError;
    if (timeout >= 0 && !becomes_writable(descriptor, deadline_after(timeout)))
        return kCFSocketTimeout;
    if (timeout >= 0 && option_of(descriptor, SO_ERROR))
        return kCFSocketError;
    @synchronized(OURS) {
        OURS->_isConnecting = OURS->_enabled & kCFSocketConnectCallBack;
        enable_only(OURS, OURS->_enabled);
    }
    return kCFSocketSuccess;
}

static CFDataRef copy_address(CFSocketRef socket, bool is_peers)
{
    struct sockaddr_storage storage;
    struct sockaddr *address = (struct sockaddr *)&storage;
    socklen_t size = sizeof storage;
    int descriptor = CFSocketGetNative(socket);
    if (is_peers ? getpeername(descriptor, address, &size)
                 : getsockname(descriptor, address, &size))
        return NULL;
    return CFDataCreate(NULL, (const UInt8 *)address, size);
}

CFDataRef CFSocketCopyAddress(CFSocketRef socket) { return copy_address(socket, false); }

CFDataRef CFSocketCopyPeerAddress(CFSocketRef socket) { return copy_address(socket, true); }

CFSocketError CFSocketSendData(CFSocketRef socket, CFDataRef address, CFDataRef data,
                               CFTimeInterval timeout)
{
    int descriptor = CFSocketGetNative(socket);
    CFAbsoluteTime deadline = deadline_after(timeout);
    CFIndex done = 0, length = CFDataGetLength(data);
    do {
        ssize_t sent = sendto(descriptor, CFDataGetBytePtr(data) + done, length - done,
                              MSG_DONTWAIT | MSG_NOSIGNAL, ADDRESS(address));
        if (sent >= 0)
            done += sent;
        else if (errno != EAGAIN && errno != EINTR)
            return kCFSocketError;
        else if (!becomes_writable(descriptor, deadline))
            return kCFSocketTimeout;
    } while (done < length);
    return kCFSocketSuccess;
}

#pragma mark The run loop

static void join_mode(void *socket, CFRunLoopRef loop, CFRunLoopMode mode)
{
    NSArray *place = @[ (id)loop, (id)mode ];
    @synchronized(OURS) {
        if (OURS->_descriptor >= 0) {
            [OURS->_places addObject:place];
            watch_for(OURS, place, OURS->_enabled);
        }
    }
}

static void leave_mode(void *socket, CFRunLoopRef loop, CFRunLoopMode mode)
{
    NSArray *place = @[ (id)loop, (id)mode ];
    @synchronized(OURS) {
        if (OURS->_descriptor >= 0) {
            [OURS->_places removeObject:place];
            watch_for(OURS, place, 0);
        }
    }
}

CFRunLoopSourceRef CFSocketCreateRunLoopSource(CFAllocatorRef allocator, CFSocketRef socket,
                                               CFIndex order)
{
    CFRunLoopSourceContext context = {.info = socket,
                                      .retain = CFRetain,
                                      .release = CFRelease,
                                      .copyDescription = CFCopyDescription,
                                      .schedule = join_mode,
                                      .cancel = leave_mode};
    @synchronized(OURS) {
        if (OURS->_descriptor < 0)
            return NULL;
        if (!OURS->_source || !CFRunLoopSourceIsValid(OURS->_source)) {
            [(id)OURS->_source release];
            OURS->_source = CFRunLoopSourceCreate(allocator, order, &context);
        }
        return (CFRunLoopSourceRef)CFRetain(OURS->_source);
    }
}

CFOptionFlags CFSocketGetSocketFlags(CFSocketRef socket)
{
    @synchronized(OURS) {
        return OURS->_flags;
    }
}

void CFSocketSetSocketFlags(CFSocketRef socket, CFOptionFlags flags)
{
    @synchronized(OURS) {
        OURS->_flags = flags;
    }
}

void CFSocketEnableCallBacks(CFSocketRef socket, CFOptionFlags callbackTypes)
{
    @synchronized(OURS) {
        enable_only(OURS, OURS->_enabled | callbackTypes);
    }
}

void CFSocketDisableCallBacks(CFSocketRef socket, CFOptionFlags callbackTypes)
{
    @synchronized(OURS) {
        enable_only(OURS, OURS->_enabled &
                              ~(callbackTypes & READING ? callbackTypes | READING : callbackTypes));
    }
}
