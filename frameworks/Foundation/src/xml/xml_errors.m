#import "xml/xml_errors.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#import <Foundation/NSXMLParser.h>
#include <libxml/xmlerror.h>

NSError *GraftLastXMLError(void)
{
    static const xmlError nothing_to_read = {.code = XML_ERR_DOCUMENT_EMPTY};
    const xmlError *error = xmlGetLastError() ?: &nothing_to_read;
    NSDictionary *info = @{
        @"NSXMLParserErrorLineNumber" : @(error->line),
        @"NSXMLParserErrorColumn" : @(error->int2),
        @"NSXMLParserErrorMessage" : @(error->message ?: "") ?: @"",
    };
    return [NSError errorWithDomain:NSXMLParserErrorDomain code:error->code userInfo:info];
}
