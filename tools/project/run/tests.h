#import "plan/plan.h"

// Runs the goals' tests, and reports their coverage if it is asked for. Returns the exit status.
int run_tests(NSArray<Goal *> *goals, Plan *plan, Options *options);
