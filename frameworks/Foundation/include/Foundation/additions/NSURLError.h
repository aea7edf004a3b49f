FOUNDATION_EXPORT NSString *const NSURLErrorFailingURLPeerTrustErrorKey;

enum {
    NSURLErrorAppTransportSecurityRequiresSecureConnection = -1022,
    NSURLErrorFileOutsideSafeArea = -1104,
    NSURLErrorBackgroundSessionRequiresSharedContainer = -995,
    NSURLErrorBackgroundSessionInUseByAnotherProcess = -996,
    NSURLErrorBackgroundSessionWasDisconnected = -997
};
