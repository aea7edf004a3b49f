// Uniform resource locators, as RFC 3986 defines them.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSRange.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURLHandle.h>

@class NSData, NSError, NSNumber;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSURLResourceKey;
typedef NSString *NSURLFileResourceType;

typedef NS_OPTIONS(NSUInteger, NSURLBookmarkResolutionOptions) {
    NSURLBookmarkResolutionWithoutUI = 1UL << 8,
    NSURLBookmarkResolutionWithoutMounting = 1UL << 9,
    NSURLBookmarkResolutionWithSecurityScope = 1UL << 10
};

FOUNDATION_EXPORT NSString *const NSURLFileScheme;

@interface NSURL : NSObject <NSSecureCoding, NSCopying>

// Nil for a string with characters that a URL may not have, unless they are to be encoded.
+ (nullable instancetype)URLWithString:(NSString *)string;
+ (nullable instancetype)URLWithString:(NSString *)string relativeToURL:(nullable NSURL *)base;
+ (nullable instancetype)URLWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes;
+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(nullable NSURL *)base;
+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithString:(NSString *)string;
- (nullable instancetype)initWithString:(NSString *)string relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes;
- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(nullable NSURL *)base;
- (nullable instancetype)initWithScheme:(NSString *)scheme
                                   host:(nullable NSString *)host
                                   path:(NSString *)path;

@property (nullable, readonly, copy) NSString *absoluteString;
@property (readonly, copy) NSString *relativeString;
@property (readonly, copy) NSData *dataRepresentation;
@property (nullable, readonly, copy) NSURL *baseURL, *absoluteURL, *standardizedURL;
@property (nullable, readonly, copy) NSString *scheme, *resourceSpecifier, *host, *user, *password,
    *path, *relativePath, *query, *fragment;
@property (nullable, readonly, copy) NSNumber *port;
// Always nil, as since macOS 10.15: what follows a semicolon is part of the path.
@property (nullable, readonly, copy) NSString *parameterString;
@property (readonly, getter=isFileURL) BOOL fileURL;
@property (readonly) BOOL hasDirectoryPath;

@end

@interface NSURL (NSURLPathUtilities)

+ (NSURL *)fileURLWithPath:(NSString *)path;
+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory;
+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(nullable NSURL *)base;
+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)isDirectory
             relativeToURL:(nullable NSURL *)base;
+ (nullable NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components;
+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(nullable NSURL *)base;
- (instancetype)initFileURLWithPath:(NSString *)path;
- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory;
- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(nullable NSURL *)base;
- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory
                      relativeToURL:(nullable NSURL *)base;
- (instancetype)initFileURLWithFileSystemRepresentation:(const char *)path
                                            isDirectory:(BOOL)isDirectory
                                          relativeToURL:(nullable NSURL *)base;

@property (readonly) const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)length;

@property (nullable, readonly, copy) NSArray<NSString *> *pathComponents;
@property (nullable, readonly, copy) NSString *lastPathComponent, *pathExtension;
@property (nullable, readonly, copy) NSURL *URLByDeletingLastPathComponent,
    *URLByDeletingPathExtension, *URLByStandardizingPath, *URLByResolvingSymlinksInPath;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)component;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)isDirectory;
- (nullable NSURL *)URLByAppendingPathExtension:(NSString *)extension;

// Linux has no references to files, and no aliases but symbolic links.
@property (nullable, readonly, copy) NSURL *filePathURL;
- (nullable NSURL *)fileReferenceURL;
- (BOOL)isFileReferenceURL;
+ (nullable instancetype)URLByResolvingAliasFileAtURL:(NSURL *)url
                                              options:(NSURLBookmarkResolutionOptions)options
                                                error:(NSError **)error;

@end

// Values are read from the file at each call. A key that Linux has no value for gives nil.
@interface NSURL (NSURLResourceValues)
- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error;
- (BOOL)getResourceValue:(out id _Nullable *_Nonnull)value
                  forKey:(NSURLResourceKey)key
                   error:(out NSError **)error;
- (nullable NSDictionary<NSURLResourceKey, id> *)resourceValuesForKeys:
                                                     (NSArray<NSURLResourceKey> *)keys
                                                                 error:(NSError **)error;
- (BOOL)setResourceValue:(nullable id)value forKey:(NSURLResourceKey)key error:(NSError **)error;
- (BOOL)setResourceValues:(NSDictionary<NSURLResourceKey, id> *)values error:(NSError **)error;
- (void)setTemporaryResourceValue:(nullable id)value forKey:(NSURLResourceKey)key;
- (void)removeCachedResourceValueForKey:(NSURLResourceKey)key;
- (void)removeAllCachedResourceValues;
@end

FOUNDATION_EXPORT NSURLResourceKey const NSThumbnail1024x1024SizeKey, NSURLAddedToDirectoryDateKey,
    NSURLApplicationIsScriptableKey, NSURLAttributeModificationDateKey, NSURLContentAccessDateKey,
    NSURLContentModificationDateKey, NSURLCreationDateKey, NSURLCustomIconKey,
    NSURLDocumentIdentifierKey, NSURLEffectiveIconKey, NSURLFileAllocatedSizeKey,
    NSURLFileResourceIdentifierKey, NSURLFileResourceTypeBlockSpecial,
    NSURLFileResourceTypeCharacterSpecial, NSURLFileResourceTypeDirectory, NSURLFileResourceTypeKey,
    NSURLFileResourceTypeNamedPipe, NSURLFileResourceTypeRegular, NSURLFileResourceTypeSocket,
    NSURLFileResourceTypeSymbolicLink, NSURLFileResourceTypeUnknown, NSURLFileSecurityKey,
    NSURLFileSizeKey, NSURLGenerationIdentifierKey, NSURLHasHiddenExtensionKey, NSURLIsAliasFileKey,
    NSURLIsApplicationKey, NSURLIsDirectoryKey, NSURLIsExcludedFromBackupKey, NSURLIsExecutableKey,
    NSURLIsHiddenKey, NSURLIsMountTriggerKey, NSURLIsPackageKey, NSURLIsReadableKey,
    NSURLIsRegularFileKey, NSURLIsSymbolicLinkKey, NSURLIsSystemImmutableKey,
    NSURLIsUbiquitousItemKey, NSURLIsUserImmutableKey, NSURLIsVolumeKey, NSURLIsWritableKey,
    NSURLLabelColorKey, NSURLLabelNumberKey, NSURLLinkCountKey, NSURLLocalizedLabelKey,
    NSURLLocalizedNameKey, NSURLLocalizedTypeDescriptionKey, NSURLNameKey,
    NSURLParentDirectoryURLKey, NSURLPathKey, NSURLPreferredIOBlockSizeKey,
    NSURLQuarantinePropertiesKey, NSURLTagNamesKey, NSURLTotalFileAllocatedSizeKey,
    NSURLTotalFileSizeKey, NSURLTypeIdentifierKey, NSURLUbiquitousItemContainerDisplayNameKey,
    NSURLUbiquitousItemDownloadRequestedKey, NSURLUbiquitousItemDownloadingErrorKey,
    NSURLUbiquitousItemDownloadingStatusCurrent, NSURLUbiquitousItemDownloadingStatusDownloaded,
    NSURLUbiquitousItemDownloadingStatusKey, NSURLUbiquitousItemDownloadingStatusNotDownloaded,
    NSURLUbiquitousItemHasUnresolvedConflictsKey, NSURLUbiquitousItemIsDownloadingKey,
    NSURLUbiquitousItemIsUploadedKey, NSURLUbiquitousItemIsUploadingKey,
    NSURLUbiquitousItemUploadingErrorKey, NSURLVolumeAvailableCapacityKey,
    NSURLVolumeCreationDateKey, NSURLVolumeIdentifierKey, NSURLVolumeIsAutomountedKey,
    NSURLVolumeIsBrowsableKey, NSURLVolumeIsEjectableKey, NSURLVolumeIsInternalKey,
    NSURLVolumeIsJournalingKey, NSURLVolumeIsLocalKey, NSURLVolumeIsReadOnlyKey,
    NSURLVolumeIsRemovableKey, NSURLVolumeLocalizedFormatDescriptionKey,
    NSURLVolumeLocalizedNameKey, NSURLVolumeMaximumFileSizeKey, NSURLVolumeNameKey,
    NSURLVolumeResourceCountKey, NSURLVolumeSupportsAdvisoryFileLockingKey,
    NSURLVolumeSupportsCasePreservedNamesKey, NSURLVolumeSupportsCaseSensitiveNamesKey,
    NSURLVolumeSupportsExtendedSecurityKey, NSURLVolumeSupportsHardLinksKey,
    NSURLVolumeSupportsJournalingKey, NSURLVolumeSupportsPersistentIDsKey,
    NSURLVolumeSupportsRenamingKey, NSURLVolumeSupportsRootDirectoryDatesKey,
    NSURLVolumeSupportsSparseFilesKey, NSURLVolumeSupportsSymbolicLinksKey,
    NSURLVolumeSupportsVolumeSizesKey, NSURLVolumeSupportsZeroRunsKey, NSURLVolumeTotalCapacityKey,
    NSURLVolumeURLForRemountingKey, NSURLVolumeURLKey, NSURLVolumeUUIDStringKey;

// Loading, from before NSURLConnection.
@interface NSURL (NSURLLoading)
- (nullable NSURLHandle *)URLHandleUsingCache:(BOOL)usesCache;
- (nullable NSData *)resourceDataUsingCache:(BOOL)usesCache;
- (void)loadResourceDataNotifyingClient:(nullable id)client usingCache:(BOOL)usesCache;
- (BOOL)setResourceData:(NSData *)data;
- (nullable id)propertyForKey:(NSString *)key;
- (BOOL)setProperty:(nullable id)property forKey:(NSString *)key;
@end

@interface NSObject (NSURLClient)
- (void)URL:(NSURL *)url resourceDataDidBecomeAvailable:(NSData *)data;
- (void)URL:(NSURL *)url resourceDidFailLoadingWithReason:(NSString *)reason;
- (void)URLResourceDidFinishLoading:(NSURL *)url;
- (void)URLResourceDidCancelLoading:(NSURL *)url;
@end

@interface NSURLQueryItem : NSObject <NSSecureCoding, NSCopying>
+ (instancetype)queryItemWithName:(NSString *)name value:(nullable NSString *)value;
- (instancetype)initWithName:(NSString *)name value:(nullable NSString *)value;
@property (readonly) NSString *name;
@property (nullable, readonly) NSString *value;
@end

@interface NSURLComponents : NSObject <NSCopying>

+ (nullable instancetype)componentsWithString:(NSString *)string;
+ (nullable instancetype)componentsWithString:(NSString *)string
                    encodingInvalidCharacters:(BOOL)encodes;
+ (nullable instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves;
- (nullable instancetype)initWithString:(NSString *)string;
- (nullable instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes;
- (nullable instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves;

@property (nullable, readonly, copy) NSString *string;
@property (nullable, readonly, copy) NSURL *URL;
- (nullable NSURL *)URLRelativeToURL:(nullable NSURL *)base;

@property (nullable, copy) NSString *scheme, *user, *password, *host, *path, *query, *fragment;
@property (nullable, copy) NSNumber *port;
@property (nullable, copy) NSString *percentEncodedUser, *percentEncodedPassword,
    *percentEncodedHost, *percentEncodedPath, *percentEncodedQuery, *percentEncodedFragment;
@property (nullable, copy) NSArray<NSURLQueryItem *> *queryItems, *percentEncodedQueryItems;
@property (readonly) NSRange rangeOfScheme, rangeOfUser, rangeOfPassword, rangeOfHost, rangeOfPort,
    rangeOfPath, rangeOfQuery, rangeOfFragment;

// GNUstep's: they replace every part.
- (void)setString:(nullable NSString *)string;
- (void)setURL:(nullable NSURL *)url;

@end

NS_ASSUME_NONNULL_END

#import <GNUstepBase/NSURL+GNUstepBase.h>
