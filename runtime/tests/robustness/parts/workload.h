// A seeded mix of everything that the runtime does, on state that all threads share. Each step
// checks its own answers. It loads the plug-in edition.m.

#import <objc/NSObject.h>
#import <stdint.h>

enum { WORKERS = 8 };

// What the plug-in's category extends.
@interface Base : NSObject
- (const char *)edition;
@end

#ifdef __cplusplus
extern "C" {
#endif

extern int editions_loaded;

void workload_begin(void);

// No two threads may use one `number`, which is below WORKERS.
void workload_run(int number, uint64_t seed, long steps);

// With all workers stopped: checks the totals, and that every object has died.
void workload_end(void);

// Leaves out the steps that use these parts of the runtime; at first, only those that fork. A
// program that exits in the midst of the workload, or goes on with it in a child, must leave out
// the loader, since dlopen itself does not allow for that.
enum { USES_LOADER = 1, USES_WEAK = 2, USES_FORK = 4, USES_CLASS_HOOK = 8 };
void workload_avoid(unsigned parts);

// Sends each class its first message now.
void workload_initialize_classes(void);

#ifdef __cplusplus
}
#endif
