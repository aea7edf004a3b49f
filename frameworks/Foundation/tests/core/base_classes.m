// What we mend in the classes that stay Base's: streams, XML nodes, and its idea of an object.
// FLAGS: -fobjc-arc -framework Foundation

#import "../parts/core.h"
#import <GNUstepBase/Additions.h>
#include <fcntl.h>

static void check_streams(void)
{
    NSURL *url = [NSURL fileURLWithPath:@"bytes"];
    uint8_t bytes[8] = "";
    for (int appends = 0; appends < 2; appends++) {
        NSOutputStream *output = [NSOutputStream outputStreamWithURL:url append:appends];
        [output open];
        CHECK_EQUAL([output write:bytes maxLength:0], 0);
        CHECK_EQUAL([output write:(const uint8_t *)"abc" maxLength:3], 3);
        [output close];
    }
    CHECK(![NSOutputStream outputStreamWithURL:[NSURL URLWithString:@"app://a"] append:NO]);

    NSInputStream *input = [NSInputStream inputStreamWithURL:url];
    [input open];
    CHECK([input setProperty:@2 forKey:NSStreamFileCurrentOffsetKey]);
    CHECK_EQUAL([input read:bytes maxLength:sizeof bytes], 4);
    CHECK_STRING((char *)bytes, "cabc");

    [input close];
    int successor = open("bytes", O_RDONLY);
    [input close];
    CHECK_EQUAL(close(successor), 0);

    NSOutputStream *output;
    [NSStream getBoundStreamsWithBufferSize:64 inputStream:&input outputStream:&output];
    [input open];
    [output open];
    CHECK_EQUAL([output write:(const uint8_t *)"z" maxLength:1], 1);
    CHECK_EQUAL([input read:bytes maxLength:sizeof bytes], 1);
    CHECK_EQUAL(bytes[0], 'z');
}

@interface Reader : NSObject <NSXMLParserDelegate>
@end

@implementation Reader
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment
{
    [parser abortParsing];
}

- (void)parserDidEndDocument:(NSXMLParser *)parser
{
    note("end");
}
@end

static NSError *parsing_error(NSString *text)
{
    NSXMLParser *parser =
        [[NSXMLParser alloc] initWithData:[text dataUsingEncoding:NSUTF8StringEncoding]];
    NS_VALID_UNTIL_END_OF_SCOPE Reader *reader = [Reader new];
    parser.delegate = reader;
    return [parser parse] ? nil : parser.parserError;
}

static void check_xml_errors(void)
{
    CHECK(!parsing_error(@"<a xmlns='relative'/>"));
    CHECK_NOTES("end");
    NSError *error = parsing_error(@"<a>\n<b></a>");
    CHECK_EQUAL(error.code, NSXMLParserTagNameMismatchError);
    CHECK_SAME(error.userInfo[@"NSXMLParserErrorLineNumber"], @2);
    CHECK_EQUAL(parsing_error(@"<a><!--stop--></a>").code, NSXMLParserDelegateAbortedParseError);
    CHECK(parsing_error(@"<a>"));
    CHECK_NOTES("");
    CHECK(![[NSXMLDocument alloc] initWithXMLString:@"<a b/>" options:0 error:&error]);
    CHECK_SAME(error.domain, NSXMLParserErrorDomain);
}

static void check_xml(void)
{
    NSXMLElement *element = [NSXMLElement elementWithName:@"a"];
    NSXMLNode *text = [NSXMLNode textWithStringValue:@"b"];
    CHECK_RAISES(NSInternalInconsistencyException, [element addNamespace:text]);
    CHECK_RAISES(NSInternalInconsistencyException, [element addAttribute:text]);
    CHECK_RAISES(NSInternalInconsistencyException, [[NSXMLDocument new] setRootElement:text]);
    CHECK_SAME(element.XMLString, @"<a></a>");

    NSString *source = @"<a>x <b> </b> <c>y</c>\n</a>";
    NSXMLDocument *document = [[NSXMLDocument alloc] initWithXMLString:source options:0 error:NULL];
    CHECK_SAME(document.rootElement.XMLString, @"<a>x <b> </b><c>y</c></a>");
}

// The isa holds the reference count, so it is no counter of mutations.
static void check_object_layout(void)
{
    NSDictionary *headers =
        [[NSClassFromString(@"_GSInsensitiveDictionary") alloc] initWithDictionary:@{
            @"A" : @1,
            @"B" : @2
        }];
    NSMutableArray *holders = [NSMutableArray array];
    for (NSString *key in headers)
        [holders addObject:@[ key, headers ]];
    CHECK_EQUAL(holders.count, 2);
}

static void check_names_of_base_1_28(void)
{
    static GSLazyLock *lazy;
    id lock = GS_INITIALIZED_LOCK(lazy, GSLazyLock);
    CHECK([lock tryLock] && ![GS_INITIALIZED_LOCK(lazy, GSLazyLock) tryLock]);
    CHECK([gnustep_global_lock tryLock]);
    CHECK(uni_isnonsp(0x301) && !uni_isnonsp('e'));
}

int main(void)
{
    @autoreleasepool {
        check_streams();
        CHECK_LOGS("addNamespace:", check_xml());
        check_xml_errors();
        check_object_layout();
        check_names_of_base_1_28();
    }
}
