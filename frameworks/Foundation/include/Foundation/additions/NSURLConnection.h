@class NSOperationQueue;

NS_ASSUME_NONNULL_BEGIN

@interface NSURLConnection ()
@property (readonly, copy) NSURLRequest *originalRequest, *currentRequest;
@end

@interface NSURLConnection (NSURLConnectionQueuedLoading)
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *_Nullable response, NSData *_Nullable data,
                                          NSError *_Nullable error))handler;
@end

NS_ASSUME_NONNULL_END
