// A journal is a file of records, each a kind and three texts that end in zeros. One system call
// writes a record, so that a death loses nothing before it, and threads do not mix theirs.

#import "runner.h"

#import <sys/stat.h>
#import <sys/uio.h>
#import <unistd.h>

// A note's kind is its Outcome.
enum { KindTest = 't', KindOutsideTests = 'o', KindEnd = 'e' };

@implementation XCTResult
@end

static void append(int journal, char kind, const char *a, const char *b, const char *c)
{
    struct iovec parts[] = {{&kind, 1},
                            {(void *)a, strlen(a) + 1},
                            {(void *)b, strlen(b) + 1},
                            {(void *)c, strlen(c) + 1}};
    if (writev(journal, parts, 4) < 0)
        give_up(format(@"cannot record a result: %s", strerror(errno)));
}

void journal_start(int journal, const char *suite, const char *name, bool isTest)
{
    append(journal, isTest ? KindTest : KindOutsideTests, suite, name, "");
}

void journal_note(int journal, Outcome outcome, NSString *place, NSString *message, NSString *stack)
{
    append(journal, outcome, utf8_of(place), utf8_of(message), utf8_of(stack));
}

void journal_end(int journal, double seconds)
{
    char microseconds[24];
    snprintf(microseconds, sizeof microseconds, "%ld", lround(seconds * 1e6));
    append(journal, KindEnd, microseconds, "", "");
}

NSData *contents_of(int descriptor, off_t start)
{
    struct stat status;
    size_t length = fstat(descriptor, &status) == 0 ? MAX(status.st_size - start, 0) : 0;
    NSMutableData *data = [NSMutableData dataWithLength:length + 1];
    if (pread(descriptor, [data mutableBytes], length, start) < 0)
        give_up(format(@"cannot read the results: %s", strerror(errno)));
    return data;
}

static void add_note(XCTResult *result, Outcome outcome, const char *texts[3])
{
    if (outcome > result.outcome) {
        result.outcome = outcome;
        result.message = text_of(texts[1]);
    }
    result.failures += outcome >= OutcomeFailed;
    result.unexpected += outcome == OutcomeError;
    result.details = result.details ?: [NSMutableString string];
    [result.details appendFormat:@"%@: %@\n", text_of(texts[0]), text_of(texts[1])];
    if (*texts[2])
        [result.details appendFormat:@"%@\n", text_of(texts[2])];
}

NSArray<XCTResult *> *journal_read(int journal, off_t start)
{
    NS_VALID_UNTIL_END_OF_SCOPE NSData *data = contents_of(journal, start);
    NSMutableArray *results = [NSMutableArray array];
    XCTResult *result;
    for (const char *next = [data bytes], *end = next + [data length] - 1; next < end;) {
        char kind = *next++;
        const char *texts[3];
        for (int i = 0; i < 3; i++) {
            texts[i] = MIN(next, end);
            next = texts[i] + strlen(texts[i]) + 1;
        }
        if (kind == KindTest || kind == KindOutsideTests) {
            result = [XCTResult new];
            result.suite = text_of(texts[0]);
            result.name = text_of(texts[1]);
            result.isTest = kind == KindTest;
            [results addObject:result];
        } else if (kind == KindEnd) {
            result.seconds = (double)strtol(texts[0], NULL, 10) / 1e6;
            result.ended = YES;
        } else {
            add_note(result, (Outcome)kind, texts);
        }
    }
    return results;
}
