// A response is known by its request's method and URL. In memory, a list keeps the order of use.
// On disk each response is an archive, named by the digest of its key and dated by its last use.

#import "session.h"
#include <gnutls/crypto.h>
#include <sys/time.h>

static NSString *const extension = @"response";

static NSString *key_of(NSURLRequest *request)
{
    NSString *url = [request.URL.absoluteString componentsSeparatedByString:@"#"].firstObject;
    return [NSString stringWithFormat:@"%@ %@", request.HTTPMethod, url];
}

static NSCachedURLResponse *response_in_file(NSString *path)
{
    NSData *archive = [NSData dataWithContentsOfFile:path];
    return archive ? [NSKeyedUnarchiver unarchivedObjectOfClass:NSCachedURLResponse.class
                                                       fromData:archive
                                                          error:NULL]
                   : nil;
}

static NSURLCache *shared;

@implementation NSURLCache {
    NSMutableDictionary<NSString *, NSCachedURLResponse *> *_responses;
    NSMutableOrderedSet<NSString *> *_keys; // The latest used is last.
    NSUInteger _memoryUsage, _memoryCapacity, _diskCapacity;
    NSString *_folder;
}

+ (NSURLCache *)sharedURLCache
{
    @synchronized(NSURLCache.class) {
        if (!shared)
            shared = [NSURLCache new];
        return [[shared retain] autorelease];
    }
}

+ (void)setSharedURLCache:(NSURLCache *)cache
{
    @synchronized(NSURLCache.class) {
        [shared autorelease];
        shared = [cache retain];
    }
}

- (instancetype)init
{
    return [self initWithMemoryCapacity:4 << 20 diskCapacity:20 << 20 diskPath:nil];
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                              diskPath:(NSString *)path
{
    self = [super init];
    _responses = [NSMutableDictionary new];
    _keys = [NSMutableOrderedSet new];
    _memoryCapacity = memoryCapacity;
    _diskCapacity = diskCapacity;
    _folder = [path.absolutePath ? path
                                 : [loading_folder(NSCachesDirectory, @"")
                                       stringByAppendingPathComponent:path ?: @"Responses"] copy];
    return self;
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memoryCapacity
                          diskCapacity:(NSUInteger)diskCapacity
                          directoryURL:(NSURL *)directory
{
    return [self initWithMemoryCapacity:memoryCapacity
                           diskCapacity:diskCapacity
                               diskPath:directory.path];
}

- (void)dealloc
{
    [_responses release];
    [_keys release];
    [_folder release];
    [super dealloc];
}

static void forget_locked(NSURLCache *self, NSString *key)
{
    self->_memoryUsage -= self->_responses[key].data.length;
    self->_responses[key] = nil;
    [self->_keys removeObject:key];
}

static void trim_memory_locked(NSURLCache *self)
{
    while (self->_memoryUsage > self->_memoryCapacity)
        forget_locked(self, [[self->_keys.firstObject retain] autorelease]);
}

static void remember_locked(NSURLCache *self, NSString *key, NSCachedURLResponse *response)
{
    forget_locked(self, key);
    if (!response || response.data.length >= self->_memoryCapacity)
        return;
    self->_responses[key] = response;
    [self->_keys addObject:key];
    self->_memoryUsage += response.data.length;
    trim_memory_locked(self);
}

// Nil for a cache that has no room on disk, and so leaves alone the files of one that has.
static NSString *file_locked(NSURLCache *self, NSString *key)
{
    unsigned char digest[32];
    if (!self->_diskCapacity ||
        gnutls_hash_fast(GNUTLS_DIG_SHA256, key.UTF8String, strlen(key.UTF8String), digest) < 0)
        return nil;
    NSString *name = [[[NSUUID alloc] initWithUUIDBytes:digest] autorelease].UUIDString;
    return [self->_folder stringByAppendingFormat:@"/%@.%@", name, extension];
}

// The attributes of each file, by its path. The folder may hold other things too.
static NSDictionary<NSString *, NSDictionary *> *files_locked(NSURLCache *self)
{
    NSFileManager *manager = NSFileManager.defaultManager;
    NSMutableDictionary *files = [NSMutableDictionary dictionary];
    if (!self->_diskCapacity)
        return files;
    for (NSString *name in [manager contentsOfDirectoryAtPath:self->_folder error:NULL]) {
        NSString *path = [self->_folder stringByAppendingPathComponent:name];
        if ([name.pathExtension isEqual:extension])
            files[path] = [manager attributesOfItemAtPath:path error:NULL];
    }
    return files;
}

static void trim_disk_locked(NSURLCache *self, NSUInteger capacity)
{
    NSDictionary<NSString *, NSDictionary *> *files = files_locked(self);
    NSUInteger usage = 0;
    for (NSString *path in
         [files keysSortedByValueUsingComparator:^(NSDictionary *first, NSDictionary *second) {
             return [second.fileModificationDate compare:first.fileModificationDate];
         }])
        if ((usage += files[path].fileSize) > capacity)
            unlink(path.fileSystemRepresentation);
}

- (NSUInteger)memoryCapacity
{
    @synchronized(self) {
        return _memoryCapacity;
    }
}

- (void)setMemoryCapacity:(NSUInteger)capacity
{
    @synchronized(self) {
        _memoryCapacity = capacity;
        trim_memory_locked(self);
    }
}

- (NSUInteger)diskCapacity
{
    @synchronized(self) {
        return _diskCapacity;
    }
}

- (void)setDiskCapacity:(NSUInteger)capacity
{
    @synchronized(self) {
        trim_disk_locked(self, capacity);
        _diskCapacity = capacity;
    }
}

- (NSUInteger)currentMemoryUsage
{
    @synchronized(self) {
        return _memoryUsage;
    }
}

- (NSUInteger)currentDiskUsage
{
    @synchronized(self) {
        NSUInteger usage = 0;
        for (NSDictionary *attributes in files_locked(self).allValues)
            usage += attributes.fileSize;
        return usage;
    }
}

- (NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request
{
    @synchronized(self) {
        NSString *key = key_of(request), *file = file_locked(self, key);
        NSCachedURLResponse *response = [[_responses[key] retain] autorelease];
        if (file && utimes(file.fileSystemRepresentation, NULL) == 0 && !response)
            response = response_in_file(file);
        remember_locked(self, key, response);
        return response;
    }
}

- (void)storeCachedResponse:(NSCachedURLResponse *)response forRequest:(NSURLRequest *)request
{
    if (!response || response.storagePolicy == NSURLCacheStorageNotAllowed)
        return;
    @synchronized(self) {
        [self removeCachedResponseForRequest:request];
        NSString *key = key_of(request), *file = file_locked(self, key);
        remember_locked(self, key, response);
        if (!file || response.storagePolicy != NSURLCacheStorageAllowed)
            return;
        NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:response
                                                requiringSecureCoding:YES
                                                                error:NULL];
        if (!archive || archive.length > _diskCapacity || !loading_make_folder(_folder))
            return;
        trim_disk_locked(self, _diskCapacity - archive.length);
        [archive writeToFile:file atomically:YES];
    }
}

- (void)removeCachedResponseForRequest:(NSURLRequest *)request
{
    @synchronized(self) {
        NSString *key = key_of(request), *file = file_locked(self, key);
        forget_locked(self, key);
        if (file)
            unlink(file.fileSystemRepresentation);
    }
}

- (void)removeCachedResponsesSinceDate:(NSDate *)date
{
    NSTimeInterval time = date.timeIntervalSinceReferenceDate;
    @synchronized(self) {
        for (NSString *key in _responses.allKeys)
            if (_responses[key]._creationTime >= time)
                forget_locked(self, key);
        for (NSString *path in files_locked(self))
            if (response_in_file(path)._creationTime >= time)
                unlink(path.fileSystemRepresentation);
    }
}

- (void)removeAllCachedResponses
{
    @synchronized(self) {
        [_responses removeAllObjects];
        [_keys removeAllObjects];
        _memoryUsage = 0;
        trim_disk_locked(self, 0);
    }
}

// GNUstep's.
- (NSCachedURLResponse *)cachedResponseForDataTask:(NSURLSessionDataTask *)task
{
    return [self cachedResponseForRequest:task.currentRequest];
}

- (void)getCachedResponseForDataTask:(NSURLSessionDataTask *)task
                   completionHandler:(void (^)(NSCachedURLResponse *))handler
{
    handler([self cachedResponseForRequest:task.currentRequest]);
}

- (void)storeCachedResponse:(NSCachedURLResponse *)response forDataTask:(NSURLSessionDataTask *)task
{
    [self storeCachedResponse:response forRequest:task.currentRequest];
}

- (void)removeCachedResponseForDataTask:(NSURLSessionDataTask *)task
{
    [self removeCachedResponseForRequest:task.currentRequest];
}

@end
