// The runner is a supervisor and its workers. A worker is the same program, started again to load
// one bundle and run its tests. It prints their lines itself, and writes their results to a
// journal. When it dies, the supervisor fails the test that it was in, and starts another to do the
// rest. Nothing wakes the supervisor for a test that ends, which keeps a test cheap.

#import "internal.h"
#import "log.h"

#import <objc/runtime.h>
#import <signal.h>

enum { ExitPassed, ExitFailed, ExitCannotRun };

@interface XCTOptions : NSObject
@property NSMutableArray<NSString *> *bundles, *filters, *skips, *onlys;
@property NSString *junit, *attachments;
// The shard counts from 0. A time limit of 0 is none.
@property NSUInteger shard, shardCount, workerCount;
@property NSTimeInterval timeLimit;
@property BOOL lists, inProcess;
@end

typedef enum { PhaseLoading, PhaseSetUp, PhaseTest, PhaseAfterTest, PhaseExiting } Phase;

// A worker's place, which its successor inherits. Descriptors have the same number on both sides.
typedef struct {
    int journal, stack;
    // The first fatal signal. Writing the stack may bring a second.
    int signal;
    // In a parallel run, output goes to this file, and the supervisor copies it a suite at a time.
    int output;
    _Atomic off_t outputComplete;
    _Atomic Phase phase;
    // When the phase began, and how long it may take.
    _Atomic double since, limit;
    // The index of the suite that it has claimed, or -1.
    long suite;
    char suiteName[256];
    // The predecessor died in that suite's set-up, so its tests cannot run.
    bool setUpDied;
    // Those in the journal before this belong to other suites.
    off_t suiteStart;
} Seat;

// The memory that the supervisor shares with one bundle's workers.
typedef struct {
    size_t bundle;
    _Atomic long nextSuite;
    // How many tests are selected, in all shards together.
    _Atomic long selected;
    Seat seats[];
} Shared;

// Tells a worker its Shared's descriptor and its seat.
#define WORKER_VARIABLE "GRAFT_XCTEST_WORKER"
// Asks a worker for its main thread's stack, and ends it.
#define TIME_LIMIT_SIGNAL SIGXCPU

typedef enum { OutcomePassed, OutcomeSkipped, OutcomeFailed, OutcomeError } Outcome;

@interface XCTResult : NSObject
@property (nonatomic) NSString *bundle, *suite, *name;
@property (nonatomic) Outcome outcome;
@property (nonatomic) double seconds;
@property (nonatomic) NSUInteger failures, unexpected;
// The first message that gave the outcome, and all of them with their places and stacks.
@property (nonatomic) NSString *message;
@property (nonatomic) NSMutableString *details;
@property (nonatomic) BOOL ended;
// False for a failure outside any test, which is reported under a name such as "+setUp".
@property (nonatomic) BOOL isTest;
@end

#pragma GCC visibility push(hidden)

// main.m
void mask_child_signal(int how);

// options.m
// Ends the program if the arguments are wrong.
XCTOptions *parse_options(int argc, char **argv);
_Noreturn void give_up(NSString *reason);
NSString *bundle_name(NSString *path);
// "Bundle/Class/method".
NSString *full_name(NSString *bundle, XCTestCase *test);
bool is_selected(XCTOptions *options, NSString *bundle, XCTestCase *test);

// journal.m
void journal_start(int journal, const char *suite, const char *name, bool isTest);
void journal_note(int journal, Outcome outcome, NSString *place, NSString *message,
                  NSString *stack);
void journal_end(int journal, double seconds);
NSArray<XCTResult *> *journal_read(int journal, off_t start);
// The bytes of a file from `start` on, and then a zero.
NSData *contents_of(int descriptor, off_t start);

// stack.m
// From now on, a death of this process leaves a stack in the seat.
void leave_stack_at_death(Seat *seat);
void expect_exit(void);

// attachments.m
id<XCTestObservation> attachment_saver(NSString *folder, NSString *bundle);

// worker.m
int run_worker(XCTOptions *options, Shared *shared, Seat *seat);

// supervisor.m
// Adds the bundle's results. Returns how many of its tests are selected, or -1 if it cannot load.
long supervise(XCTOptions *options, size_t bundle, char **argv,
               NSMutableArray<XCTResult *> *results);

// report.m
XCTResult *result_of_failed_load(NSString *bundle);
Totals totals_of(NSArray<XCTResult *> *results, double seconds);
void print_summary(NSArray<XCTResult *> *results);
void write_junit(FILE *file, NSArray<XCTResult *> *results);

#pragma GCC visibility pop
