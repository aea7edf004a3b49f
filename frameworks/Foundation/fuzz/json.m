// Any data is JSON or gives an error. What is read is the same however it is kept, and can be
// written and read again.

#import "fuzz.h"

static id parse(NSData *data, NSJSONReadingOptions options)
{
    NSError *error = nil;
    id object = [NSJSONSerialization JSONObjectWithData:data
                                                options:options | NSJSONReadingFragmentsAllowed
                                                  error:&error];
    HOLDS(!object != !error);
    return object;
}

static void check_data(NSData *data)
{
    id object = parse(data, 0);
    if (!object)
        return;
    HOLDS(
        [object isEqual:parse(data, NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves)]);
    NSJSONWritingOptions options = NSJSONWritingFragmentsAllowed | (data.length % 4);
    HOLDS([object isEqual:parse([NSJSONSerialization dataWithJSONObject:object
                                                                options:options
                                                                  error:NULL],
                                0)]);
}
