// A server of HTTP for one test, on loopback in a network namespace of the test's own.

#import "check_objects.h"
#include <arpa/inet.h>
#include <linux/sched.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

// Gets a request's line, its fields by their names in lower case, and its body. Gives the whole
// response, or nil to say nothing until the client gives up.
typedef NSString * (^responder_t)(NSString *line, NSDictionary<NSString *, NSString *> *fields,
                                  NSString *body);

// To be called while there is one thread.
static inline void leave_the_network(void)
{
    CHECK(syscall(SYS_unshare, CLONE_NEWNET | (geteuid() ? CLONE_NEWUSER : 0)) == 0);
    struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    int any = socket(AF_INET, SOCK_DGRAM, 0);
    CHECK(ioctl(any, SIOCSIFFLAGS, &loopback) == 0);
    close(any);
    setenv("no_proxy", "*", 1);
}

static inline NSString *read_line(FILE *stream)
{
    char line[4096] = "";
    if (fgets(line, sizeof line, stream))
        line[strcspn(line, "\r\n")] = 0;
    return @(line);
}

static inline NSString *read_text(FILE *stream, size_t length)
{
    NSMutableData *data = [NSMutableData dataWithLength:length + 1];
    CHECK(fread(data.mutableBytes, 1, length, stream) == length);
    return @((const char *)data.bytes);
}

static inline void answer_client(int client, responder_t responder)
{
    FILE *stream = fdopen(client, "r");
    NSString *first = read_line(stream);
    NSMutableDictionary<NSString *, NSString *> *fields = [NSMutableDictionary dictionary];
    for (NSString *line = read_line(stream); line.length; line = read_line(stream)) {
        NSUInteger colon = [line rangeOfString:@": "].location;
        fields[[line substringToIndex:colon].lowercaseString] = [line substringFromIndex:colon + 2];
    }
    NSString *body = read_text(stream, fields[@"content-length"].integerValue);
    for (size_t size = 1; size && fields[@"transfer-encoding"]; read_line(stream)) {
        size = strtoul(read_line(stream).UTF8String, NULL, 16);
        body = [body stringByAppendingString:read_text(stream, size)];
    }
    const char *response = responder(first, fields, body).UTF8String;
    if (response)
        send(client, response, strlen(response), MSG_NOSIGNAL);
    else
        (void)fgetc(stream);
    (void)fclose(stream);
}

// Gives the server's URL.
static inline NSURL *start_server(responder_t responder)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 16) == 0 &&
          getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    [NSThread detachNewThreadWithBlock:^{
        for (int client; (client = accept(listener, NULL, NULL)) >= 0;)
            [NSThread detachNewThreadWithBlock:^{
                answer_client(client, responder);
            }];
    }];
    return [NSURL
        URLWithString:[NSString stringWithFormat:@"http://127.0.0.1:%d/", ntohs(address.sin_port)]];
}
