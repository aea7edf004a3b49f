// Files and folders: asking about them, making, copying, moving and removing them.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSString.h>
#import <Foundation/NSURL.h>

@class NSData, NSDate, NSError, NSNumber;
@protocol NSFileManagerDelegate;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSFileAttributeKey;
typedef NSString *NSFileAttributeType;
typedef BOOL (^GSDirEnumErrorHandler)(NSURL *, NSError *);

typedef NS_OPTIONS(NSUInteger, NSDirectoryEnumerationOptions) {
    NSDirectoryEnumerationSkipsSubdirectoryDescendants = 1UL << 0,
    NSDirectoryEnumerationSkipsPackageDescendants = 1UL << 1,
    NSDirectoryEnumerationSkipsHiddenFiles = 1UL << 2,
    NSDirectoryEnumerationIncludesDirectoriesPostOrder = 1UL << 3,
    NSDirectoryEnumerationProducesRelativePathURLs = 1UL << 4
};

typedef NS_OPTIONS(NSUInteger, NSFileManagerItemReplacementOptions) {
    NSFileManagerItemReplacementUsingNewMetadataOnly = 1UL << 0,
    NSFileManagerItemReplacementWithoutDeletingBackupItem = 1UL << 1
};

typedef NS_ENUM(NSInteger, NSURLRelationship) {
    NSURLRelationshipContains,
    NSURLRelationshipSame,
    NSURLRelationshipOther
};

@interface NSDirectoryEnumerator<ObjectType> : NSEnumerator <ObjectType>
@property (nullable, readonly, copy) NSDictionary<NSFileAttributeKey, id> *fileAttributes,
    *directoryAttributes;
@property (readonly) NSUInteger level;
@property (readonly) BOOL isEnumeratingDirectoryPostOrder;
- (void)skipDescendants;
- (void)skipDescendents;
@end

@interface NSFileManager : NSObject

@property (class, readonly, strong) NSFileManager *defaultManager;
@property (nullable, assign) id<NSFileManagerDelegate> delegate;

@property (readonly, copy) NSString *currentDirectoryPath;
- (BOOL)changeCurrentDirectoryPath:(NSString *)path;
@property (readonly, copy) NSURL *homeDirectoryForCurrentUser, *temporaryDirectory;
- (nullable NSURL *)homeDirectoryForUser:(NSString *)name;
- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domains;
- (nullable NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                           inDomain:(NSSearchPathDomainMask)domain
                  appropriateForURL:(nullable NSURL *)url
                             create:(BOOL)creates
                              error:(NSError **)error;

- (BOOL)fileExistsAtPath:(NSString *)path;
- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(nullable BOOL *)isDirectory;
- (BOOL)isReadableFileAtPath:(NSString *)path;
- (BOOL)isWritableFileAtPath:(NSString *)path;
- (BOOL)isExecutableFileAtPath:(NSString *)path;
- (BOOL)isDeletableFileAtPath:(NSString *)path;
- (nullable NSData *)contentsAtPath:(NSString *)path;
- (BOOL)contentsEqualAtPath:(NSString *)path andPath:(NSString *)other;
- (BOOL)getRelationship:(NSURLRelationship *)relationship
       ofDirectoryAtURL:(NSURL *)directory
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error;
- (BOOL)getRelationship:(NSURLRelationship *)relationship
            ofDirectory:(NSSearchPathDirectory)directory
               inDomain:(NSSearchPathDomainMask)domain
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error;
- (NSString *)displayNameAtPath:(NSString *)path;
- (nullable NSArray<NSString *> *)componentsToDisplayForPath:(NSString *)path;

- (BOOL)createFileAtPath:(NSString *)path
                contents:(nullable NSData *)data
              attributes:(nullable NSDictionary<NSFileAttributeKey, id> *)attributes;
- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(nullable NSDictionary<NSFileAttributeKey, id> *)attributes
                          error:(NSError **)error;
- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)intermediates
                     attributes:(nullable NSDictionary<NSFileAttributeKey, id> *)attributes
                          error:(NSError **)error;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error;
- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destination
                          error:(NSError **)error;
- (nullable NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error;

- (const char *)fileSystemRepresentationWithPath:(NSString *)path NS_RETURNS_INNER_POINTER;
- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes length:(NSUInteger)length;

// From before macOS 10.5.
- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(nullable NSDictionary *)attributes;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path pathContent:(NSString *)destination;
- (nullable NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path;

@end

@interface NSFileManager (Attributes)
- (nullable NSDictionary<NSFileAttributeKey, id> *)attributesOfItemAtPath:(NSString *)path
                                                                    error:(NSError **)error;
- (nullable NSDictionary<NSFileAttributeKey, id> *)attributesOfFileSystemForPath:(NSString *)path
                                                                           error:(NSError **)error;
// Linux cannot set a creation date, HFS codes or a hidden extension. Those keys are passed over.
- (BOOL)setAttributes:(NSDictionary<NSFileAttributeKey, id> *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error;

- (nullable NSDictionary *)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)traverses;
- (nullable NSDictionary *)fileSystemAttributesAtPath:(NSString *)path;
- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path;
@end

// URLs read their values when asked, so there are none to fetch ahead for `keys`.
@interface NSFileManager (Enumerating)
- (nullable NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path
                                                      error:(NSError **)error;
- (nullable NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path
                                                      error:(NSError **)error;
- (nullable NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                             includingPropertiesForKeys:(nullable NSArray<NSURLResourceKey> *)keys
                                                options:(NSDirectoryEnumerationOptions)options
                                                  error:(NSError **)error;
- (nullable NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path;
- (nullable NSDirectoryEnumerator<NSURL *> *)
               enumeratorAtURL:(NSURL *)url
    includingPropertiesForKeys:(nullable NSArray<NSURLResourceKey> *)keys
                       options:(NSDirectoryEnumerationOptions)options
                  errorHandler:(nullable BOOL (^)(NSURL *url, NSError *error))handler;
- (nullable NSArray<NSString *> *)subpathsAtPath:(NSString *)path;
- (nullable NSArray *)directoryContentsAtPath:(NSString *)path;
@end

@interface NSFileManager (Trees)
- (BOOL)copyItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)moveItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)linkItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error;
- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)copyItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;
- (BOOL)moveItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;
- (BOOL)linkItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error;
- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error;
- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(nullable NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL *_Nullable *_Nullable)result
                   error:(NSError **)error;

- (BOOL)copyPath:(NSString *)source toPath:(NSString *)destination handler:(nullable id)handler;
- (BOOL)movePath:(NSString *)source toPath:(NSString *)destination handler:(nullable id)handler;
- (BOOL)linkPath:(NSString *)source toPath:(NSString *)destination handler:(nullable id)handler;
- (BOOL)removeFileAtPath:(NSString *)path handler:(nullable id)handler;
@end

@interface NSObject (NSFileManagerHandler)
- (BOOL)fileManager:(NSFileManager *)manager shouldProceedAfterError:(NSDictionary *)information;
- (void)fileManager:(NSFileManager *)manager willProcessPath:(NSString *)path;
@end

// Where a delegate has both forms of a method, it gets the one with URLs.
@protocol NSFileManagerDelegate <NSObject>
@optional
- (BOOL)fileManager:(NSFileManager *)manager
    shouldCopyItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          copyingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldCopyItemAtURL:(NSURL *)source
                  toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           copyingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldMoveItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           movingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldMoveItemAtURL:(NSURL *)source
                  toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
            movingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldLinkItemAtPath:(NSString *)source
                  toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          linkingItemAtPath:(NSString *)source
                     toPath:(NSString *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldLinkItemAtURL:(NSURL *)source
                  toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
           linkingItemAtURL:(NSURL *)source
                      toURL:(NSURL *)destination;
- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager shouldRemoveItemAtURL:(NSURL *)url;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
         removingItemAtPath:(NSString *)path;
- (BOOL)fileManager:(NSFileManager *)manager
    shouldProceedAfterError:(NSError *)error
          removingItemAtURL:(NSURL *)url;
@end

FOUNDATION_EXPORT NSFileAttributeKey const NSFileType, NSFileSize, NSFileCreationDate,
    NSFileModificationDate, NSFileReferenceCount, NSFileDeviceIdentifier, NSFileOwnerAccountID,
    NSFileOwnerAccountName, NSFileGroupOwnerAccountID, NSFileGroupOwnerAccountName,
    NSFilePosixPermissions, NSFileSystemNumber, NSFileSystemFileNumber, NSFileExtensionHidden,
    NSFileHFSCreatorCode, NSFileHFSTypeCode, NSFileImmutable, NSFileAppendOnly, NSFileBusy,
    NSFileSystemSize, NSFileSystemFreeSize, NSFileSystemNodes, NSFileSystemFreeNodes;
FOUNDATION_EXPORT NSFileAttributeType const NSFileTypeDirectory, NSFileTypeRegular,
    NSFileTypeSymbolicLink, NSFileTypeSocket, NSFileTypeFifo, NSFileTypeCharacterSpecial,
    NSFileTypeBlockSpecial, NSFileTypeUnknown;

@interface NSDictionary (NSFileAttributes)
- (unsigned long long)fileSize;
- (nullable NSString *)fileType;
- (nullable NSDate *)fileCreationDate;
- (nullable NSDate *)fileModificationDate;
- (nullable NSNumber *)fileOwnerAccountID;
- (nullable NSString *)fileOwnerAccountName;
- (nullable NSNumber *)fileGroupOwnerAccountID;
- (nullable NSString *)fileGroupOwnerAccountName;
- (NSUInteger)filePosixPermissions;
- (NSInteger)fileSystemNumber;
- (NSUInteger)fileSystemFileNumber;
- (BOOL)fileExtensionHidden;
- (BOOL)fileIsImmutable;
- (BOOL)fileIsAppendOnly;
- (OSType)fileHFSCreatorCode;
- (OSType)fileHFSTypeCode;
@end

NS_ASSUME_NONNULL_END
