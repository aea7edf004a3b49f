// The classes of service of threads, which <pthread.h> declares.
#include <pthread.h>
