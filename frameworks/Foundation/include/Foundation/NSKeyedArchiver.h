// Graphs of objects as property lists, in the format of a Mac's keyed archives.

#import <Foundation/NSArray.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSMapTable.h>
#import <Foundation/NSPropertyList.h>

@protocol NSKeyedArchiverDelegate
, NSKeyedUnarchiverDelegate;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSInvalidArchiveOperationException;
FOUNDATION_EXPORT NSString *const NSInvalidUnarchiveOperationException;
FOUNDATION_EXPORT NSString *const NSKeyedArchiveRootObjectKey;

@interface NSKeyedArchiver : NSCoder
+ (NSData *)archivedDataWithRootObject:(nullable id)object;
+ (nullable NSData *)archivedDataWithRootObject:(id)object
                          requiringSecureCoding:(BOOL)isSecure
                                          error:(NSError **)error;
+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path;
- (instancetype)init;
- (instancetype)initRequiringSecureCoding:(BOOL)isSecure;
- (instancetype)initForWritingWithMutableData:(NSMutableData *)data;

@property (nullable, assign) id<NSKeyedArchiverDelegate> delegate;
@property NSPropertyListFormat outputFormat;
@property (readwrite) BOOL requiresSecureCoding;
// Reading it finishes the encoding.
@property (readonly, strong) NSData *encodedData;
- (void)finishEncoding;

+ (nullable NSString *)classNameForClass:(Class)cls;
+ (void)setClassName:(nullable NSString *)name forClass:(Class)cls;
- (nullable NSString *)classNameForClass:(Class)cls;
- (void)setClassName:(nullable NSString *)name forClass:(Class)cls;
@end

@interface NSKeyedUnarchiver : NSCoder
// These require secure coding, and report bad data as an error.
+ (nullable id)unarchivedObjectOfClass:(Class)cls fromData:(NSData *)data error:(NSError **)error;
+ (nullable id)unarchivedObjectOfClasses:(NSSet<Class> *)classes
                                fromData:(NSData *)data
                                   error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClass:(Class)cls
                                             fromData:(NSData *)data
                                                error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                               fromData:(NSData *)data
                                                  error:(NSError **)error;
+ (nullable NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyClass
                                                objectsOfClass:(Class)objectClass
                                                      fromData:(NSData *)data
                                                         error:(NSError **)error;
+ (nullable NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                                objectsOfClasses:(NSSet<Class> *)objectClasses
                                                        fromData:(NSData *)data
                                                           error:(NSError **)error;
- (nullable instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;

// These do not. What is no archive gives nil, and a damaged one raises
// NSInvalidUnarchiveOperationException, or sets the error.
+ (nullable id)unarchiveObjectWithData:(NSData *)data;
+ (nullable id)unarchiveObjectWithFile:(NSString *)path;
+ (nullable id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error;
- (instancetype)initForReadingWithData:(NSData *)data;

@property (nullable, assign) id<NSKeyedUnarchiverDelegate> delegate;
@property (readwrite) BOOL requiresSecureCoding;
@property (readwrite) NSDecodingFailurePolicy decodingFailurePolicy;
- (void)finishDecoding;

+ (nullable Class)classForClassName:(NSString *)name;
+ (void)setClass:(nullable Class)cls forClassName:(NSString *)name;
- (nullable Class)classForClassName:(NSString *)name;
- (void)setClass:(nullable Class)cls forClassName:(NSString *)name;
@end

// GNUstep's. They store an array's references, or a property list, in the object's own record.
@interface NSKeyedArchiver (Internal)
- (void)_encodeArrayOfObjects:(nullable NSArray *)array forKey:(NSString *)key;
- (void)_encodePropertyList:(id)list forKey:(NSString *)key;
@end

@interface NSKeyedUnarchiver (Internal)
- (nullable id)_decodeArrayOfObjectsForKey:(NSString *)key;
- (nullable id)_decodePropertyListForKey:(NSString *)key;
// Later references to a decoded object give the replacement. NO if it was not decoded here.
- (BOOL)replaceObject:(id)object withObject:(id)replacement;
@end

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (nullable id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(nullable id)object;
- (void)archiver:(NSKeyedArchiver *)archiver
    willReplaceObject:(nullable id)object
           withObject:(nullable id)replacement;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (nullable Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray<NSString *> *)names;
- (nullable id)unarchiver:(NSKeyedUnarchiver *)unarchiver didDecodeObject:(nullable id)object;
- (void)unarchiver:(NSKeyedUnarchiver *)unarchiver
    willReplaceObject:(id)object
           withObject:(id)replacement;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

@interface NSObject (NSKeyedArchiverObjectSubstitution)
@property (nullable, readonly) Class classForKeyedArchiver;
- (nullable id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver;
+ (NSArray<NSString *> *)classFallbacksForKeyedArchiver;
@end

@interface NSObject (NSKeyedUnarchiverObjectSubstitution)
+ (Class)classForKeyedUnarchiver;
@end

NS_ASSUME_NONNULL_END
