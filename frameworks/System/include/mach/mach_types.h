// The plain types and constants that Mach's calls are written in.
#ifndef _MACH_MACH_TYPES_H_
#define _MACH_MACH_TYPES_H_

typedef int integer_t, boolean_t, kern_return_t;
typedef unsigned int natural_t, mach_port_t;

#ifndef TRUE
#  define TRUE 1
#endif
#ifndef FALSE
#  define FALSE 0
#endif

#define KERN_SUCCESS 0
#define KERN_INVALID_ARGUMENT 4
#define KERN_FAILURE 5
#define KERN_ABORTED 14

#ifndef NSEC_PER_SEC
#  define NSEC_PER_SEC 1000000000ull
#  define NSEC_PER_MSEC 1000000ull
#  define NSEC_PER_USEC 1000ull
#  define USEC_PER_SEC 1000000ull
#endif

#endif
