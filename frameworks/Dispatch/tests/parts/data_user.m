// FLAGS: -fobjc-arc

#import <Foundation/Foundation.h>

const char *describe(NSData *data, dispatch_queue_t queue)
{
    NSArray<dispatch_queue_t> *queues = @[ queue ];
    NSString *text = [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
    static char description[64];
    snprintf(description, sizeof description, "%s on %s", [text UTF8String],
             dispatch_queue_get_label(queues[0]));
    return [data isKindOfClass:[NSData class]] ? description : "no NSData";
}
