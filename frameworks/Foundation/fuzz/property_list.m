// Any data is a property list, in one of the four formats, or gives an error. What is read can be
// written in the binary format, or gives an error, and is then read back.

#import "fuzz.h"

static id parse(NSData *data, NSPropertyListReadOptions options)
{
    NSError *error = nil;
    id list = [NSPropertyListSerialization propertyListWithData:data
                                                        options:options
                                                         format:NULL
                                                          error:&error];
    HOLDS(!list != !error);
    return list;
}

static void check_data(NSData *data)
{
    id list = parse(data, 0), tree = parse(data, NSPropertyListMutableContainersAndLeaves);
    HOLDS(list || !tree);
    NSError *error = nil;
    NSData *binary =
        [NSPropertyListSerialization dataWithPropertyList:list
                                                   format:NSPropertyListBinaryFormat_v1_0
                                                  options:0
                                                    error:&error];
    HOLDS(!binary != !error);
    // Only a list whose shared parts could be unfolded is small enough to compare.
    if (binary && tree)
        HOLDS([parse(binary, 0) isEqual:list]);
}
