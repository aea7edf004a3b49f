// The oldest way to load a URL, through Base's NSURLHandle.

#import <Foundation/NSData.h>
#import <Foundation/NSURL.h>

// Passes a handle's news on to a client. It holds itself from the start of the load to its end.
@interface GraftURLLoad : NSObject <NSURLHandleClient>
@property (retain) NSURL *url;
@property (retain) NSURLHandle *handle;
@property (assign) id client;
@end

@implementation GraftURLLoad

- (void)dealloc
{
    [_url release];
    [_handle release];
    [super dealloc];
}

// The client, if it has that method.
- (id)endWithClientFor:(SEL)selector
{
    [_handle removeClient:[self autorelease]];
    return [_client respondsToSelector:selector] ? _client : nil;
}

- (void)URLHandleResourceDidBeginLoading:(NSURLHandle *)handle
{
    // Clients of a URL hear nothing of this.
}

- (void)URLHandle:(NSURLHandle *)handle resourceDataDidBecomeAvailable:(NSData *)data
{
    if ([_client respondsToSelector:@selector(URL:resourceDataDidBecomeAvailable:)])
        [_client URL:_url resourceDataDidBecomeAvailable:data];
}

- (void)URLHandle:(NSURLHandle *)handle resourceDidFailLoadingWithReason:(NSString *)reason
{
    [[self endWithClientFor:@selector(URL:resourceDidFailLoadingWithReason:)] URL:_url
                                                 resourceDidFailLoadingWithReason:reason];
}

- (void)URLHandleResourceDidCancelLoading:(NSURLHandle *)handle
{
    [[self endWithClientFor:@selector(URLResourceDidCancelLoading:)]
        URLResourceDidCancelLoading:_url];
}

- (void)URLHandleResourceDidFinishLoading:(NSURLHandle *)handle
{
    [[self endWithClientFor:@selector(URLResourceDidFinishLoading:)]
        URLResourceDidFinishLoading:_url];
}

@end

@implementation NSURL (NSURLLoading)

- (NSURLHandle *)URLHandleUsingCache:(BOOL)usesCache
{
    return (usesCache ? [NSURLHandle cachedHandleForURL:self] : nil)
               ?: [[[[NSURLHandle URLHandleClassForURL:self] alloc] initWithURL:self
                                                                         cached:usesCache]
                      autorelease];
}

// The shared handle serves even a fresh load, since it has the properties that were set.
- (NSData *)resourceDataUsingCache:(BOOL)usesCache
{
    NSURLHandle *handle = [self URLHandleUsingCache:YES];
    BOOL is_cached = usesCache && handle.status == NSURLHandleLoadSucceeded;
    return (is_cached ? nil : [handle loadInForeground]) ?: handle.availableResourceData;
}

- (void)loadResourceDataNotifyingClient:(id)client usingCache:(BOOL)usesCache
{
    GraftURLLoad *load = [GraftURLLoad new];
    NSURLHandle *handle = load.handle = [self URLHandleUsingCache:usesCache];
    load.url = self;
    load.client = client;
    [handle addClient:load];
    if (!handle) {
        [load URLHandle:handle
            resourceDidFailLoadingWithReason:@"The URL's scheme is not supported"];
    } else if (usesCache && handle.status == NSURLHandleLoadSucceeded) {
        [load URLHandle:handle resourceDataDidBecomeAvailable:handle.availableResourceData];
        [load URLHandleResourceDidFinishLoading:handle];
    } else {
        [handle loadInBackground];
    }
}

- (BOOL)setResourceData:(NSData *)data
{
    NSURLHandle *handle = [self URLHandleUsingCache:YES];
    return [handle writeData:data] && [handle loadInForeground];
}

- (id)propertyForKey:(NSString *)key
{
    return [[self URLHandleUsingCache:YES] propertyForKey:key];
}

- (BOOL)setProperty:(id)property forKey:(NSString *)key
{
    return [[self URLHandleUsingCache:YES] writeProperty:property forKey:key];
}

@end
