// The words of a failed assertion, and skipping.

#import "internal.h"

#import <SenTestingKit/SenTestingKit.h>
#import <float.h>

NSString *_XCTMessage(NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return [text substringFromIndex:1];
}

NSString *_STDescribe(NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *text = format ? [[NSString alloc] initWithFormat:format arguments:arguments] : @"";
    va_end(arguments);
    return text;
}

// With as few digits as tell the number from its neighbours.
static NSString *describe_real(long double value, char type)
{
    char text[64];
    for (int digits = FLT_DIG; digits <= LDBL_DIG + 3; digits++) {
        snprintf(text, sizeof text, "%.*Lg", digits, value);
        if ((type == 'f'   ? strtof(text, NULL)
             : type == 'd' ? strtod(text, NULL)
                           : strtold(text, NULL)) == value)
            break;
    }
    return text_of(text);
}

NSString *_XCTDescribeValue(const char *type, const volatile void *value)
{
#define AS(kind) (*(kind const *)value)
    type += strspn(type, "rnNoORVA");
    switch (*type) {
    case 'B':
        return AS(bool) ? @"YES" : @"NO";
    case 'c':
        return format(@"%d", AS(signed char));
    case 'C':
        return format(@"%u", AS(unsigned char));
    case 's':
        return format(@"%d", AS(short));
    case 'S':
        return format(@"%u", AS(unsigned short));
    case 'i':
    case 'l':
        return format(@"%d", AS(int));
    case 'I':
    case 'L':
        return format(@"%u", AS(unsigned));
    case 'q':
        return format(@"%lld", AS(long long));
    case 'Q':
        return format(@"%llu", AS(unsigned long long));
    case 'f':
        return describe_real(AS(float), *type);
    case 'd':
        return describe_real(AS(double), *type);
    case 'D':
        return describe_real(AS(long double), *type);
    case '@':
    case '#':
        return format(@"%@", (__bridge id)AS(void *));
    case ':':
        return format(@"%@", NSStringFromSelector(AS(SEL)));
    case '*':
    case '^':
        return format(@"%p", AS(void *));
    case '{':
    case '[':
    case '(':
        // An encoding does not give a C++ object's size, so its bytes cannot be shown.
        return format(@"<%@>", text_of(type));
    default:
        return @"<unknown>";
    }
#undef AS
}

NSString *_XCTQuote(id object) { return format(@"\"%@\"", object); }

NSString *_XCTRelate(id left, const char *relation, id right, id accuracy)
{
    return format(@"(\"%@\") %s (\"%@\")%@", left, relation, right,
                  accuracy ? format(@" +/- (\"%@\")", accuracy) : @"");
}

NSString *_XCTThrowing(id exception, BOOL namesClass)
{
    if ([exception isKindOfClass:[_XCTestCaseInterruptionException class]])
        @throw exception;
    if (!exception)
        return @"throwing an unknown exception";
    if (![exception isKindOfClass:[NSException class]])
        return format(@"throwing \"%@\"", exception);
    if (namesClass)
        return format(@"throwing <%@, \"%@\">, \"%@\"", [exception class], [exception name],
                      [exception reason]);
    return format(@"throwing \"%@\"", [exception reason]);
}

static NSString *with_message(NSString *text, NSString *message)
{
    return [message length] ? format(@"%@ - %@", text, message) : text;
}

void _XCTFailClaim(const char *file, NSUInteger line, BOOL expected, const char *claim,
                   NSString *detail, NSString *message)
{
    NSString *condition =
        format(@"(%@) failed%@%@", text_of(claim), detail ? @": " : @"", detail ?: @"");
    _XCTFailureHandler(nil, expected, file, line, condition, @"%@", message);
}

void _XCTFailureHandler(XCTestCase *test, BOOL expected, const char *file, NSUInteger line,
                        NSString *condition, NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *message = format ? [[NSString alloc] initWithFormat:format arguments:arguments] : nil;
    va_end(arguments);
    XCTIssue *issue =
        issue_at(expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException,
                 with_message(condition, message), text_of(file), line);
    if (test)
        [test recordIssue:issue];
    else
        record_in_current(issue);
}

void _XCTSkip(const char *file, NSUInteger line, const char *cause, NSString *message)
{
    XCTestRun *run = [current_test() testRun];
    if (!run)
        violate_api(@"a test was skipped while none was running.");
    NSString *text = cause ? format(@"Test skipped: %@", text_of(cause)) : @"Test skipped";
    run._skip =
        issue_at(XCTIssueTypeAssertionFailure, with_message(text, message), text_of(file), line);
    interrupt_test();
}
