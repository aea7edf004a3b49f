// What NSLog needs of the process, without an NSProcessInfo.

#import <Foundation/NSString.h>

#pragma GCC visibility push(hidden)

NSString *process_name(void);

// Bytes from the kernel need not be UTF-8. Those that are not are read as Latin-1.
NSString *process_text(const char *bytes, size_t size);

#pragma GCC visibility pop
