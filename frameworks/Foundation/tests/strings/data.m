// Data: editing, searching, Base64, files and serialization; and UUIDs.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/expect.h"
#include <sys/stat.h>

static void bytes(void)
{
    NSMutableData *data = [data_of("abcd") mutableCopy];
    for (int i = 0; i < 2; i++)
        [data appendData:data];
    [data replaceBytesInRange:NSMakeRange(1, 12) withBytes:"XY" length:2];
    [data replaceBytesInRange:NSMakeRange(5, 3) withBytes:"123"];
    CHECK_SAME(data, data_of("aXYbc123"));
    data.length = 2;
    data.length = 5;
    CHECK_SAME(data.description, @"<61580000 00>");
    CHECK_RAISES(NSRangeException, [data subdataWithRange:NSMakeRange(4, 2)]);
    CHECK_RANGE([data_of("abcabc") rangeOfData:data_of("ab")
                                       options:NSDataSearchBackwards
                                         range:NSMakeRange(0, 6)],
                3, 2);
    CHECK_RANGE([data_of("abcabc") rangeOfData:data_of("bc")
                                       options:NSDataSearchAnchored
                                         range:NSMakeRange(0, 6)],
                NSNotFound, 0);
    [data enumerateByteRangesUsingBlock:^(const void *start, NSRange range, BOOL *stop) {
        note("%s %lu", (const char *)start, range.length);
    }];
    CHECK_NOTES("aX 5");
    CHECK_ARCHIVES((@[ data, [data copy], [NSData data] ]));

    char borrowed[] = "lent";
    NSData *copy = [[NSData dataWithBytesNoCopy:borrowed length:4 freeWhenDone:NO] copy];
    *borrowed = 's';
    CHECK_SAME(copy, data_of("lent"));
    @autoreleasepool {
        (void)[[NSData alloc] initWithBytesNoCopy:borrowed
                                           length:4
                                      deallocator:^(void *start, NSUInteger length) {
                                          note("%s %lu", (char *)start, copy.length);
                                      }];
    }
    CHECK_NOTES("sent 4");

    NSMutableData *serialized = [NSMutableData data];
    int ints[] = {1, -2}, read[2];
    [serialized serializeInts:ints count:2];
    CHECK_SAME(serialized.description, @"<00000001 fffffffe>");
    [serialized deserializeInts:read count:2 atIndex:0];
    CHECK_EQUAL(read[1], -2);
    NSData *shared = [NSData dataWithSharedBytes:"both" length:4];
    CHECK_SAME([NSData dataWithShmID:shared.shmID length:4], data_of("both"));
}

static void base64(void)
{
    CHECK_SAME([data_of("foob") base64EncodedStringWithOptions:0], @"Zm9vYg==");
    for (NSString *bad in @[ @"Zm9vYg", @"Zm9v\nYg==", @"Zg==Zg==", @"Z===", @"Zm9é" ])
        CHECK(![[NSData alloc] initWithBase64EncodedString:bad options:0]);
    NSMutableData *data = [NSMutableData data];
    for (size_t size = 0; size < 130; size++) {
        NSString *text =
            [data base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
        CHECK_EQUAL([text componentsSeparatedByString:@"\r\n"].count, size ? (size + 47) / 48 : 1);
        CHECK_SAME([[NSData alloc]
                       initWithBase64EncodedString:text
                                           options:NSDataBase64DecodingIgnoreUnknownCharacters],
                   data);
        [data appendBytes:&(char){(char)random_below(256)} length:1];
    }
}

static void files(void)
{
    NSError *error;
    struct stat status;
    CHECK([data_of("old") writeToFile:@"file" atomically:NO] && !chmod("file", 0640));
    CHECK([data_of("new") writeToURL:[NSURL fileURLWithPath:@"file"]
                             options:NSDataWritingAtomic
                               error:NULL]);
    CHECK(!stat("file", &status) && (status.st_mode & 0777) == 0640);
    CHECK(![data_of("x") writeToFile:@"file" options:NSDataWritingWithoutOverwriting error:&error]);
    CHECK_EQUAL(error.code, NSFileWriteFileExistsError);
    CHECK_SAME([NSData dataWithContentsOfURL:[NSURL fileURLWithPath:@"file"]
                                     options:NSDataReadingMappedAlways
                                       error:NULL],
               data_of("new"));
    CHECK(![NSData dataWithContentsOfFile:@"none" options:0 error:&error]);
    CHECK(error.code == NSFileReadNoSuchFileError &&
          [error.userInfo[NSUnderlyingErrorKey] code] == ENOENT);
    CHECK(![NSData dataWithContentsOfFile:@"."] &&
          [NSData dataWithContentsOfFile:@"/proc/self/maps"].length > 4096);
}

int main(void)
{
    @autoreleasepool {
        bytes();
        base64();
        files();
        NSUUID *uuid = [[NSUUID alloc] initWithUUIDString:@"e621e1f8-c36c-495a-93fc-0c247a3e6e5f"];
        CHECK_SAME(uuid.UUIDString, @"E621E1F8-C36C-495A-93FC-0C247A3E6E5F");
        CHECK(![[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC+0C247A3E6E5F"]);
        CHECK(![[NSUUID UUID] isEqual:[NSUUID UUID]] &&
              [[NSUUID UUID].UUIDString characterAtIndex:14] == '4');
        CHECK_ARCHIVES(uuid);
    }
}
