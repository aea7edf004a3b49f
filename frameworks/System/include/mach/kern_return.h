// One of the headers among which a Mac divides the plain types of Mach.
#include <mach/mach_types.h>
