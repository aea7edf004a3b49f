// The results of all bundles, as a summary for people and as JUnit XML.

#import "runner.h"

XCTResult *result_of_failed_load(NSString *bundle)
{
    XCTResult *result = [XCTResult new];
    result.bundle = result.suite = bundle;
    result.name = @"load";
    result.outcome = OutcomeError;
    result.failures = result.unexpected = 1;
    result.message = @"The bundle could not be loaded";
    return result;
}

Totals totals_of(NSArray<XCTResult *> *results, double seconds)
{
    Totals totals = {.totalSeconds = seconds};
    for (XCTResult *result in results) {
        totals.tests += result.isTest;
        totals.skips += result.outcome == OutcomeSkipped;
        totals.failures += result.failures;
        totals.unexpected += result.unexpected;
        totals.testSeconds += result.seconds;
    }
    return totals;
}

static NSUInteger count_of(NSArray<XCTResult *> *results, Outcome outcome)
{
    NSUInteger count = 0;
    for (XCTResult *result in results)
        count += result.outcome == outcome;
    return count;
}

void print_summary(NSArray<XCTResult *> *results)
{
    NSUInteger failed = count_of(results, OutcomeFailed) + count_of(results, OutcomeError);
    if (failed)
        log_line(@"\nFailing tests:");
    for (XCTResult *result in results)
        if (result.outcome >= OutcomeFailed)
            log_line(format(@"\t%@/%@/%@", result.bundle, result.suite, result.name));
    log_line(format(@"\n%lu passed, %lu failed, %lu skipped", count_of(results, OutcomePassed),
                    failed, count_of(results, OutcomeSkipped)));
}

// What XML 1.0 cannot hold, even as a reference, is spelled as an escape.
static void put_text(FILE *file, NSString *text, bool inAttribute)
{
    for (const unsigned char *c = (const unsigned char *)utf8_of(text); *c; c++) {
        if (*c == '&' || *c == '<' || *c == '>' || *c == '"') {
            fputs(*c == '&' ? "&amp;" : *c == '<' ? "&lt;" : *c == '>' ? "&gt;" : "&quot;", file);
        } else if (*c == '\r' || (inAttribute && (*c == '\n' || *c == '\t'))) {
            fprintf(file, "&#%d;", *c);
        } else if (*c < ' ' && *c != '\n' && *c != '\t') {
            fprintf(file, "\\u%04x", *c);
        } else if (c[0] == 0xef && c[1] == 0xbf && c[2] >= 0xbe) {
            fputs(c[2] == 0xbe ? "\\ufffe" : "\\uffff", file);
            c += 2;
        } else {
            fputc(*c, file);
        }
    }
}

static void put_attribute(FILE *file, const char *name, NSString *value)
{
    fprintf(file, " %s=\"", name);
    put_text(file, value, true);
    fputc('"', file);
}

static void put_counts(FILE *file, NSArray<XCTResult *> *results)
{
    fprintf(file, " tests=\"%lu\" failures=\"%lu\" errors=\"%lu\" skipped=\"%lu\"", [results count],
            count_of(results, OutcomeFailed), count_of(results, OutcomeError),
            count_of(results, OutcomeSkipped));
    put_attribute(file, "time", format(@"%.3f", totals_of(results, 0).testSeconds));
    fputs(">\n", file);
}

static void put_case(FILE *file, NSString *suite, XCTResult *result)
{
    fputs("    <testcase", file);
    put_attribute(file, "classname", suite);
    put_attribute(file, "name", result.name);
    put_attribute(file, "time", format(@"%.3f", result.seconds));
    if (result.outcome == OutcomePassed) {
        fputs("/>\n", file);
        return;
    }
    const char *element = result.outcome == OutcomeSkipped  ? "skipped"
                          : result.outcome == OutcomeFailed ? "failure"
                                                            : "error";
    fprintf(file, ">\n      <%s", element);
    put_attribute(file, "message", result.message);
    fputc('>', file);
    put_text(file, result.details, false);
    fprintf(file, "</%s>\n    </testcase>\n", element);
}

void write_junit(FILE *file, NSArray<XCTResult *> *results)
{
    NSMutableDictionary<NSString *, NSMutableArray *> *suites = [NSMutableDictionary dictionary];
    for (XCTResult *result in results) {
        NSString *name = format(@"%@.%@", result.bundle, result.suite);
        suites[name] = suites[name] ?: [NSMutableArray array];
        [suites[name] addObject:result];
    }
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"All tests\"", file);
    put_counts(file, results);
    for (NSString *name in [[suites allKeys] sortedArrayUsingSelector:@selector(compare:)]) {
        fputs("  <testsuite", file);
        put_attribute(file, "name", name);
        put_counts(file, suites[name]);
        for (XCTResult *result in suites[name])
            @autoreleasepool {
                put_case(file, name, result);
            }
        fputs("  </testsuite>\n", file);
    }
    fputs("</testsuites>\n", file);
}
