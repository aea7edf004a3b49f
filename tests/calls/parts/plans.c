// Foundation's knowledge of calling conventions, which needs no Foundation.
// FLAGS: -I%root/frameworks/Foundation/src/invocation

#include "call_plan.c"  // NOLINT(bugprone-suspicious-include)
#include "type_shape.c" // NOLINT(bugprone-suspicious-include)
