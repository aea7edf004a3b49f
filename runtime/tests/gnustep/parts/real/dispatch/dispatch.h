// Plays the header of an installed libdispatch, whose predicate is not Graft's type.
typedef struct {
    char real[3];
} dispatch_once_t;
