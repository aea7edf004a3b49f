// Darwin keeps its threads' headers in a folder as well.
#include <pthread.h>
