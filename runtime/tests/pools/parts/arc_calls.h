// Both ends of a return, compiled with ARC.

#import <objc/NSObject.h>

// The test's own.
id make_result(void) __attribute__((ns_returns_retained));

id returns_fresh(void);
id returns_held(void);
void hold(id object);

void keep_result(id (*function)(void));
void claim_result_unsafely(id (*function)(void));
