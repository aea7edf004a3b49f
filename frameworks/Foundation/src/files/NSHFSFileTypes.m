// A code of four characters, and its text: those characters in Mac OS Roman, between apostrophes.

#import <Foundation/Foundation.h>

NSString *NSFileTypeForHFSTypeCode(NSUInteger code)
{
    char text[] = {'\'', code >> 24, code >> 16, code >> 8, code, '\''};
    if (code == 0)
        return @"''";
    return [[[NSString alloc] initWithBytes:text
                                     length:sizeof text
                                   encoding:NSMacOSRomanStringEncoding] autorelease];
}

NSUInteger NSHFSTypeCodeFromFileType(NSString *type)
{
    NSData *data = [type dataUsingEncoding:NSMacOSRomanStringEncoding];
    const uint8_t *text = [data bytes];
    if ([data length] != 6 || text[0] != '\'' || text[5] != '\'')
        return 0;
    return (NSUInteger)text[1] << 24 | text[2] << 16 | text[3] << 8 | text[4];
}

NSString *NSHFSTypeOfFile(NSString *path)
{
    NSDictionary *attributes = [[NSFileManager defaultManager] attributesOfItemAtPath:path
                                                                                error:NULL];
    return attributes ? NSFileTypeForHFSTypeCode([attributes fileHFSTypeCode]) : nil;
}
