// Classes of service: how urgent the work of a thread or a dispatch queue is.
#ifndef _SYS_QOS_H
#define _SYS_QOS_H

#include <sys/cdefs.h>

// The values are libdispatch's.
__extension__ typedef enum : unsigned int {
    QOS_CLASS_UNSPECIFIED = 0x00,
    QOS_CLASS_BACKGROUND = 0x09,
    QOS_CLASS_UTILITY = 0x11,
    QOS_CLASS_DEFAULT = 0x15,
    QOS_CLASS_USER_INITIATED = 0x19,
    QOS_CLASS_USER_INTERACTIVE = 0x21,
} qos_class_t;

/// A priority within a class lies between this and 0.
#define QOS_MIN_RELATIVE_PRIORITY (-15)

/// The class that this thread asked for, or else that of the dispatch queue which it is serving.
GRAFT_SYSTEM_EXPORT qos_class_t qos_class_self(void);

/// The class with which the main thread starts.
GRAFT_SYSTEM_EXPORT qos_class_t qos_class_main(void);

#endif
