#include <unistd.h> // A Mac's Foundation brings it, and so programs call sleep without it.
