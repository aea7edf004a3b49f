// A walk of a tree, depth first. A folder's names are read whole when the walk enters it, so no
// descriptor stays open, and files may be removed along the way. Links are not followed.

#import "files.h"
#include <dirent.h>
#include <string.h>

// The folder's names, each after `prefix`. They are sorted, so that a walk is the same anywhere.
static NSMutableArray<NSString *> *read_names(NSString *path, NSString *prefix, NSError **error)
{
    DIR *folder = opendir(file_bytes(path));
    if (!folder) {
        file_fail(error, errno, FILE_READING, path);
        return nil;
    }
    NSMutableArray *names = [NSMutableArray array];
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            [names addObject:[prefix stringByAppendingString:file_string(entry->d_name)]];
    closedir(folder);
    [names sortUsingSelector:@selector(compare:)];
    return names;
}

@interface NSDirectoryEnumerator ()
@property (nonatomic, copy) NSString *root, *current; // The second is relative to the first.
@property (nonatomic, retain) NSURL *rootURL;         // Only if URLs are wanted.
@property (nonatomic, copy) BOOL (^errorHandler)(NSURL *, NSError *);
@end

@implementation NSDirectoryEnumerator {
    NSDirectoryEnumerationOptions _options;
    NSMutableArray<NSEnumerator *> *_levels;
    NSMutableArray<NSString *> *_folders; // One for each level.
    BOOL _entersCurrent;
}

static NSDirectoryEnumerator *make_enumerator(NSString *root, NSURL *url,
                                              NSDirectoryEnumerationOptions options)
{
    NSDirectoryEnumerator *enumerator = [[NSDirectoryEnumerator new] autorelease];
    enumerator.root = root;
    enumerator.rootURL = url ? [NSURL fileURLWithPath:root isDirectory:YES] : nil;
    enumerator.current = @"";
    enumerator->_options = options;
    enumerator->_levels = [NSMutableArray new];
    enumerator->_folders = [NSMutableArray new];
    enumerator->_entersCurrent = YES;
    return enumerator;
}

- (void)dealloc
{
    [_root release];
    [_current release];
    [_rootURL release];
    [_errorHandler release];
    [_levels release];
    [_folders release];
    [super dealloc];
}

static NSString *current_path(NSDirectoryEnumerator *self)
{
    return self->_current.length ? [NSString stringWithFormat:@"%@/%@", self->_root, self->_current]
                                 : self->_root;
}

static id current_item(NSDirectoryEnumerator *self, BOOL is_folder)
{
    if (!self->_rootURL)
        return [[self->_current retain] autorelease];
    if (self->_options & NSDirectoryEnumerationProducesRelativePathURLs && self->_current.length)
        return [NSURL fileURLWithPath:self->_current
                          isDirectory:is_folder
                        relativeToURL:self->_rootURL];
    return [self->_rootURL URLByAppendingPathComponent:self->_current isDirectory:is_folder];
}

static void enter_current(NSDirectoryEnumerator *self)
{
    NSError *error = nil;
    NSString *prefix = self->_current.length ? [self->_current stringByAppendingString:@"/"] : @"";
    NSArray *names = read_names(current_path(self), prefix, &error);
    if (!names && self->_errorHandler && !self->_errorHandler(current_item(self, YES), error))
        return [self->_levels removeAllObjects];
    [self->_levels addObject:(names ?: @[]).objectEnumerator];
    [self->_folders addObject:self->_current];
}

- (id)nextObject
{
    if (_entersCurrent)
        enter_current(self);
    _entersCurrent = _isEnumeratingDirectoryPostOrder = NO;
    while (_levels.count) {
        if (!(self.current = _levels.lastObject.nextObject)) {
            self.current = _folders.lastObject;
            [_levels removeLastObject];
            [_folders removeLastObject];
            _isEnumeratingDirectoryPostOrder =
                _levels.count && (_options & NSDirectoryEnumerationIncludesDirectoriesPostOrder);
            if (_isEnumeratingDirectoryPostOrder)
                return current_item(self, YES);
        } else if (!(_options & NSDirectoryEnumerationSkipsHiddenFiles) ||
                   ![_current.lastPathComponent hasPrefix:@"."]) {
            struct stat status;
            BOOL is_folder =
                lstat(file_bytes(current_path(self)), &status) == 0 && S_ISDIR(status.st_mode);
            _entersCurrent = is_folder &&
                             !(_options & NSDirectoryEnumerationSkipsSubdirectoryDescendants) &&
                             !((_options & NSDirectoryEnumerationSkipsPackageDescendants) &&
                               file_is_package(_current));
            return current_item(self, is_folder);
        }
    }
    return nil;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)count
{
    // One at a time, or -skipDescendants and -level would speak of a later item.
    state->mutationsPtr = &state->extra[0];
    state->itemsPtr = buffer;
    return (buffer[0] = [self nextObject]) != nil;
}

- (NSUInteger)level
{
    return _levels.count;
}

- (void)skipDescendants
{
    _entersCurrent = _entersCurrent && !_levels.count;
}

- (void)skipDescendents
{
    [self skipDescendants];
}

- (NSDictionary *)fileAttributes
{
    return [NSFileManager.defaultManager attributesOfItemAtPath:current_path(self) error:NULL];
}

- (NSDictionary *)directoryAttributes
{
    return [NSFileManager.defaultManager attributesOfItemAtPath:_root error:NULL];
}

@end

// Everything, or nil at the first folder that cannot be read.
static NSArray *walk_whole(NSDirectoryEnumerator *enumerator, NSError **error)
{
    __block NSError *failure = nil;
    enumerator.errorHandler = ^BOOL(NSURL *url, NSError *met) {
        failure = [met retain];
        return NO;
    };
    NSArray *items = enumerator.allObjects;
    if ([failure autorelease] && error)
        *error = failure;
    return failure ? nil : items;
}

@implementation NSFileManager (Enumerating)

- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error
{
    return read_names(path, @"", error);
}

- (NSArray *)directoryContentsAtPath:(NSString *)path
{
    return read_names(path, @"", NULL);
}

- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error
{
    return walk_whole(make_enumerator(path, nil, 0), error);
}

- (NSArray<NSString *> *)subpathsAtPath:(NSString *)path
{
    return [self directoryContentsAtPath:path] ? [self enumeratorAtPath:path].allObjects : nil;
}

- (NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                    includingPropertiesForKeys:(NSArray *)keys
                                       options:(NSDirectoryEnumerationOptions)options
                                         error:(NSError **)error
{
    NSString *path = file_path_of_url(url, FILE_READING, error);
    return path ? walk_whole(
                      make_enumerator(path, url,
                                      options | NSDirectoryEnumerationSkipsSubdirectoryDescendants),
                      error)
                : nil;
}

- (NSDirectoryEnumerator *)enumeratorAtPath:(NSString *)path
{
    return path ? make_enumerator(path, nil, 0) : nil;
}

- (NSDirectoryEnumerator *)enumeratorAtURL:(NSURL *)url
                includingPropertiesForKeys:(NSArray *)keys
                                   options:(NSDirectoryEnumerationOptions)options
                              errorHandler:(BOOL (^)(NSURL *, NSError *))handler
{
    NSString *path = file_path_of_url(url, FILE_READING, NULL);
    NSDirectoryEnumerator *enumerator = path ? make_enumerator(path, url, options) : nil;
    enumerator.errorHandler = handler;
    return enumerator;
}

@end
