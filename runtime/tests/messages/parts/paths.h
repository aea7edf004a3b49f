// Sends a message of one signature down every path that a message can take.

#import <objc/objc.h>

// The messenger that the calling convention asks for on x86-64. Elsewhere there is only one.
typedef enum { PLAIN, STRET, FPRET, FP2RET } messenger_kind_t;

typedef struct {
    const char *name;
    messenger_kind_t kind;
    // Checks its arguments, calls `arrived`, and returns a sample.
    IMP method;
    // Calls `function` with the two words and the sample arguments, and checks the result.
    void (*call)(IMP function, void *first, void *second);
} signature_t;

OBJC_EXTERN void check_every_path(signature_t signature);
OBJC_EXTERN void arrived(id self, SEL _cmd);

// Fails the test, naming the signature and the path, unless `intact`. Position 0 is the result.
OBJC_EXTERN void check_value(bool intact, int position);
