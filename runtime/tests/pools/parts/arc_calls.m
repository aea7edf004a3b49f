// FLAGS: -fobjc-arc

#import "arc_calls.h"
#import "check.h"

static id held;

id returns_fresh(void) { return make_result(); }

id returns_held(void) { return held; }

void hold(id object) { held = object; }

void keep_result(id (*function)(void))
{
    __attribute__((objc_precise_lifetime)) id result = function();
    note(result ? "kept" : "nil");
}

void claim_result_unsafely(id (*function)(void))
{
    __unsafe_unretained id result = function();
    note(result ? "claimed" : "nil");
}
