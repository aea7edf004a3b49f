// Where Darwin defines PATH_MAX and its kin.
#include <limits.h>
