// CFSocket, on a local socket in the test's own folder and network.
// FLAGS: -framework CoreFoundation

#include "check.h"
#include <CoreFoundation/CoreFoundation.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/un.h>

static CFSocketRef accepted;

static CFSocketRef schedule(CFSocketRef socket)
{
    CFRunLoopSourceRef source = CFSocketCreateRunLoopSource(NULL, socket, 0);
    CFRunLoopAddSource(CFRunLoopGetCurrent(), source, kCFRunLoopCommonModes);
    CFRelease(source);
    return socket;
}

static void on_event(CFSocketRef socket, CFSocketCallBackType type, CFDataRef address,
                     const void *data, void *info)
{
    (void)socket, (void)address;
    if (type == kCFSocketAcceptCallBack)
        accepted = schedule(CFSocketCreateWithNative(NULL, *(const int *)data,
                                                     kCFSocketDataCallBack, on_event, NULL));
    else if (type == kCFSocketDataCallBack)
        note("data(%.*s)", (int)CFDataGetLength(data), (const char *)CFDataGetBytePtr(data) ?: "");
    else
        note("%s:%lu%s", (const char *)info, type, data ? "!" : "");
}

static void run_until_idle(void)
{
    while (CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, true) == kCFRunLoopRunHandledSource)
        continue;
}

static void release_info(const void *info) { note("released(%s)", (const char *)info); }

int main(void)
{
    CHECK(unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0);
    struct sockaddr_un name = {AF_UNIX, "socket"};
    unlink(name.sun_path);
    CFDataRef address = CFDataCreate(NULL, (const UInt8 *)&name, sizeof name);
    CFDataRef hello = CFDataCreate(NULL, (const UInt8 *)"hello", 5);
    CFSocketRef server =
        schedule(CFSocketCreate(NULL, PF_UNIX, 0, 0, kCFSocketAcceptCallBack, on_event, NULL));
    CFSocketRef client = schedule(
        CFSocketCreate(NULL, PF_UNIX, 0, 0, kCFSocketConnectCallBack | kCFSocketReadCallBack,
                       on_event, &(CFSocketContext){.info = "client", .release = release_info}));
    CHECK_EQUAL(CFGetTypeID(client), CFSocketGetTypeID());
    CHECK_EQUAL(CFSocketConnectToAddress(client, address, 1), kCFSocketError);
    CHECK_EQUAL(CFSocketSetAddress(server, address), kCFSocketSuccess);
    CHECK_EQUAL(CFSocketConnectToAddress(client, address, -1), kCFSocketSuccess);
    CHECK(CFEqual(CFSocketCopyPeerAddress(client), CFSocketCopyAddress(server)));
    run_until_idle();
    CHECK_NOTES("client:4");

    CHECK_EQUAL(CFSocketSendData(client, NULL, hello, 0), kCFSocketSuccess);
    run_until_idle();
    CHECK_NOTES("data(hello)");

    // Nothing reads these bytes, so only the flags and the calls end the callbacks.
    CFSocketSetSocketFlags(client, kCFSocketCloseOnInvalidate);
    CFSocketDisableCallBacks(client, kCFSocketReadCallBack);
    CFSocketSendData(accepted, NULL, hello, 0);
    run_until_idle();
    CHECK_NOTES("");
    CFSocketEnableCallBacks(client, kCFSocketReadCallBack | kCFSocketWriteCallBack);
    run_until_idle();
    CHECK_NOTES("client:1");

    CFMutableDataRef flood = CFDataCreateMutable(NULL, 0);
    CFDataSetLength(flood, 1 << 24);
    CHECK_EQUAL(CFSocketSendData(accepted, NULL, flood, 0.01), kCFSocketTimeout);

    int descriptor = CFSocketGetNative(client);
    CHECK(CFSocketCreateWithNative(NULL, descriptor, 0, NULL, NULL) == client);
    CFSocketInvalidate(client);
    CHECK(!CFSocketIsValid(client) && fcntl(descriptor, F_GETFD) == -1);
    run_until_idle();
    CHECK_NOTES("released(client) data()");
    CHECK(!CFSocketIsValid(accepted));

    CFSocketInvalidate(server);
    CHECK(CFSocketCreateRunLoopSource(NULL, server, 0) == NULL);
}
