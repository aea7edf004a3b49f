// Changes are merged into the file under a lock on its folder, so that processes keep each other's.

#import "defaults/GraftDefaultsFile.h"

#import <Foundation/NSData.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSSet.h>
#include <dispatch/dispatch.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const int64_t WRITE_DELAY = NSEC_PER_SEC / 2;

// By path. Guarded by @synchronized on the class, and each file by @synchronized on itself.
static NSMutableDictionary<NSString *, GraftDefaultsFile *> *files;

@implementation GraftDefaultsFile {
    NSString *_path;
    NSMutableDictionary *_values;
    NSMutableSet *_changedKeys;
}

static NSArray<GraftDefaultsFile *> *all_files(void)
{
    @synchronized(GraftDefaultsFile.class) {
        return files.allValues;
    }
}

// Takes the file's values, but for those that this process has changed.
static void read_file(GraftDefaultsFile *self)
{
    NSDictionary *changed = [[self->_values copy] autorelease];
    [self->_values setDictionary:[NSDictionary dictionaryWithContentsOfFile:self->_path] ?: @{}];
    for (NSString *key in self->_changedKeys)
        self->_values[key] = changed[key];
}

static bool write_file(GraftDefaultsFile *self)
{
    const char *path = self->_path.fileSystemRepresentation;
    if (!self->_values.count)
        return unlink(path) == 0 || errno == ENOENT;
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:self->_values
                                                              format:NSPropertyListXMLFormat_v1_0
                                                             options:0
                                                               error:NULL];
    return [data writeToFile:self->_path atomically:YES] && chmod(path, S_IRUSR | S_IWUSR) == 0;
}

static bool save(GraftDefaultsFile *self)
{
    @synchronized(self) {
        if (!self->_changedKeys.count)
            return true;
        NSString *folder = self->_path.stringByDeletingLastPathComponent;
        [NSFileManager.defaultManager createDirectoryAtPath:folder
                                withIntermediateDirectories:YES
                                                 attributes:nil
                                                      error:NULL];
        int lock = open(folder.fileSystemRepresentation, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (lock < 0)
            return false;
        flock(lock, LOCK_EX);
        read_file(self);
        bool is_saved = write_file(self);
        if (is_saved)
            [self->_changedKeys removeAllObjects];
        close(lock);
        return is_saved;
    }
}

static void save_all(void)
{
    @autoreleasepool {
        for (GraftDefaultsFile *file in all_files())
            if (!save(file))
                NSLog(@"Cannot write the defaults in %@", file->_path);
    }
}

+ (void)initialize
{
    files = [NSMutableDictionary new];
    atexit(save_all);
}

+ (instancetype)fileAtPath:(NSString *)path
{
    @synchronized(self) {
        GraftDefaultsFile *file = files[path];
        if (!file) {
            file = files[path] = [[self new] autorelease];
            file->_path = [path copy];
            file->_values = [NSMutableDictionary new];
            file->_changedKeys = [NSMutableSet new];
            read_file(file);
        }
        return file;
    }
}

+ (BOOL)synchronize
{
    BOOL are_saved = YES;
    for (GraftDefaultsFile *file in all_files()) {
        @synchronized(file) {
            are_saved &= save(file);
            read_file(file);
        }
    }
    return are_saved;
}

- (NSDictionary<NSString *, id> *)values
{
    @synchronized(self) {
        return [[_values copy] autorelease];
    }
}

- (id)objectForKeyedSubscript:(NSString *)key
{
    @synchronized(self) {
        return [[_values[key] retain] autorelease];
    }
}

- (void)setObject:(id)value forKeyedSubscript:(NSString *)key
{
    @synchronized(self) {
        if (!_changedKeys.count)
            dispatch_after(dispatch_time(DISPATCH_TIME_NOW, WRITE_DELAY),
                           dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_LOW, 0), ^{
                               save(self);
                           });
        _values[key] = value;
        [_changedKeys addObject:[[key copy] autorelease]];
    }
}

@end
