// A user's settings. Each persistent domain is a property list in ~/GNUstep/Defaults.
#ifndef __NSUserDefaults_h_OBJECTS_INCLUDE
#define __NSUserDefaults_h_OBJECTS_INCLUDE

#import <Foundation/NSObject.h>
#import <Foundation/NSString.h>

@class NSArray<ObjectType>, NSData, NSDictionary<KeyType, ObjectType>, NSURL;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSArgumentDomain, *const NSGlobalDomain,
                                                        *const NSRegistrationDomain;
FOUNDATION_EXPORT NSString *const NSUserDefaultsDidChangeNotification;

/// A change is written within a second, when the process exits, or on -synchronize. That also
/// reads what other processes have written.
@interface NSUserDefaults : NSObject

@property (class, readonly, strong) NSUserDefaults *standardUserDefaults;
+ (void)resetStandardUserDefaults;

- (instancetype)init;
/// It writes to the suite's domain, in place of the program's.
- (nullable instancetype)initWithSuiteName:(nullable NSString *)name;

- (nullable id)objectForKey:(NSString *)key;
- (nullable NSString *)stringForKey:(NSString *)key;
- (nullable NSArray *)arrayForKey:(NSString *)key;
- (nullable NSArray<NSString *> *)stringArrayForKey:(NSString *)key;
- (nullable NSDictionary<NSString *, id> *)dictionaryForKey:(NSString *)key;
- (nullable NSData *)dataForKey:(NSString *)key;
- (nullable NSURL *)URLForKey:(NSString *)key;
- (NSInteger)integerForKey:(NSString *)key;
- (float)floatForKey:(NSString *)key;
- (double)doubleForKey:(NSString *)key;
- (BOOL)boolForKey:(NSString *)key;

- (void)setObject:(nullable id)value forKey:(NSString *)key;
- (void)setURL:(nullable NSURL *)url forKey:(NSString *)key;
- (void)setInteger:(NSInteger)value forKey:(NSString *)key;
- (void)setFloat:(float)value forKey:(NSString *)key;
- (void)setDouble:(double)value forKey:(NSString *)key;
- (void)setBool:(BOOL)value forKey:(NSString *)key;
- (void)removeObjectForKey:(NSString *)key;

- (void)registerDefaults:(NSDictionary<NSString *, id> *)values;
- (NSDictionary<NSString *, id> *)dictionaryRepresentation;
- (BOOL)synchronize;

- (void)addSuiteNamed:(NSString *)name;
- (void)removeSuiteNamed:(NSString *)name;

- (NSArray<NSString *> *)persistentDomainNames;
- (nullable NSDictionary<NSString *, id> *)persistentDomainForName:(NSString *)name;
- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)name;
- (void)removePersistentDomainForName:(NSString *)name;

@property (readonly, copy) NSArray<NSString *> *volatileDomainNames;
- (NSDictionary<NSString *, id> *)volatileDomainForName:(NSString *)name;
- (void)setVolatileDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)name;
- (void)removeVolatileDomainForName:(NSString *)name;

// The rest is GNUstep's, or OpenStep's.

- (nullable instancetype)initWithUser:(NSString *)name;
/// Its domains lie in the folder of that file.
- (instancetype)initWithContentsOfFile:(NSString *)path;
@property (copy) NSArray<NSString *> *searchList;
@property (class, null_resettable, copy) NSArray<NSString *> *userLanguages;

@end

#define NSUserDefaultsChanged NSUserDefaultsDidChangeNotification

FOUNDATION_EXPORT NSString *const GSCACertificateFilePath;
FOUNDATION_EXPORT NSString *const GSConfigDomain;
FOUNDATION_EXPORT NSString *const GSLocale;
FOUNDATION_EXPORT NSString *const NSAMPMDesignation;
FOUNDATION_EXPORT NSString *const NSCurrencyString;
FOUNDATION_EXPORT NSString *const NSCurrencySymbol;
FOUNDATION_EXPORT NSString *const NSDateFormatString;
FOUNDATION_EXPORT NSString *const NSDateTimeOrdering;
FOUNDATION_EXPORT NSString *const NSDecimalDigits;
FOUNDATION_EXPORT NSString *const NSDecimalSeparator;
FOUNDATION_EXPORT NSString *const NSEarlierTimeDesignations;
FOUNDATION_EXPORT NSString *const NSFormalName;
FOUNDATION_EXPORT NSString *const NSHourNameDesignations;
FOUNDATION_EXPORT NSString *const NSInternationalCurrencyString;
FOUNDATION_EXPORT NSString *const NSLanguageCode;
FOUNDATION_EXPORT NSString *const NSLanguageName;
FOUNDATION_EXPORT NSString *const NSLaterTimeDesignations;
FOUNDATION_EXPORT NSString *const NSMonthNameArray;
FOUNDATION_EXPORT NSString *const NSNextDayDesignations;
FOUNDATION_EXPORT NSString *const NSNextNextDayDesignations;
FOUNDATION_EXPORT NSString *const NSPriorDayDesignations;
FOUNDATION_EXPORT NSString *const NSShortDateFormatString;
FOUNDATION_EXPORT NSString *const NSShortMonthNameArray;
FOUNDATION_EXPORT NSString *const NSShortTimeDateFormatString;
FOUNDATION_EXPORT NSString *const NSShortWeekDayNameArray;
FOUNDATION_EXPORT NSString *const NSThisDayDesignations;
FOUNDATION_EXPORT NSString *const NSThousandsSeparator;
FOUNDATION_EXPORT NSString *const NSTimeDateFormatString;
FOUNDATION_EXPORT NSString *const NSTimeFormatString;
FOUNDATION_EXPORT NSString *const NSWeekDayNameArray;
FOUNDATION_EXPORT NSString *const NSYearMonthWeekDesignations;

NS_ASSUME_NONNULL_END

#endif
