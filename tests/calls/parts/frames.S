// FLAGS: -Qunused-arguments -I%root/frameworks/Foundation/src/invocation

#ifdef __x86_64__
#  include "call_x86_64.S"
#else
#  include "call_aarch64.S"
#endif
