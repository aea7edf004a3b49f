// A Mac program as it is: a small server on a queue of its own, and NSURLSession asking it for a
// page. The answer comes back on the main queue, which the run loop drains.
//
//     ./scripts/run examples/fetch.m

#import <Foundation/Foundation.h>
#import <arpa/inet.h>
#import <netinet/in.h>
#import <sys/socket.h>

@interface Server : NSObject
@property (strong) dispatch_queue_t queue;
@property (strong) NSURL *URL;
@end

@implementation Server

// Answers one request, on a port of the loopback interface that the system picks.
- (void)serve:(NSString *)page
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) || listen(listener, 1) ||
        getsockname(listener, (struct sockaddr *)&address, &size)) {
        perror("the server cannot listen");
        exit(1);
    }
    self.URL = [NSURL
        URLWithString:[NSString stringWithFormat:@"http://127.0.0.1:%d/", ntohs(address.sin_port)]];
    self.queue = dispatch_queue_create("server", DISPATCH_QUEUE_SERIAL);

    dispatch_async(self.queue, ^{
        int client = accept(listener, NULL, NULL);
        char request[4096];
        if (client >= 0 && read(client, request, sizeof request) > 0)
            dprintf(client, "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n%s",
                    strlen(page.UTF8String), page.UTF8String);
        close(client);
        close(listener);
    });
}

@end

int main(void)
{
    @autoreleasepool {
        Server *server = [Server new];
        [server serve:@"Ripe pears"];

        id finish = ^(NSData *data, NSURLResponse *response, NSError *error) {
            dispatch_async(dispatch_get_main_queue(), ^{
                NSString *page = [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
                NSString *outcome = error ? error.localizedDescription : page;
                printf("%ld: %s, on %s thread\n", (long)((NSHTTPURLResponse *)response).statusCode,
                       outcome.UTF8String, NSThread.isMainThread ? "the main" : "another");
                exit(error != nil);
            });
        };
        [[NSURLSession.sharedSession dataTaskWithURL:server.URL completionHandler:finish] resume];
        [NSRunLoop.mainRunLoop run];
    }
    return 1;
}
