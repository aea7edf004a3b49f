// Xcode's build settings: levels of assignments, each of which can refer to the ones below it.

#import "support/text.h"

@interface Assignment : NSObject
// The name with its conditions, as in OTHER_CFLAGS[sdk=macosx*].
@property NSString *key;
@property NSString *value;
// "FILE:LINE". A block, since finding the line in a project takes a search.
@property (copy) NSString * (^place)(void);
@end

// The assignments of an .xcconfig file and of those it includes, in order.
NSArray<Assignment *> *read_xcconfig(NSString *path);

// Splits as Xcode splits a list: at spaces, with quotes and backslashes.
Strings *split_words(NSString *text);

@interface Settings : NSObject
// `conditions` has the values of sdk, arch, config and variant.
- (instancetype)initWithConditions:(StringMap *)conditions;
// Each of these lies above all that came before.
- (void)add:(NSArray<Assignment *> *)assignments;
- (void)addDefaults:(StringMap *)values;
// Names and paths, in which "$" and quotes mean nothing.
- (void)addLiterals:(StringMap *)values;

// Empty for a setting that has no value.
- (NSString *)objectForKeyedSubscript:(NSString *)name;
- (Strings *)list:(NSString *)name;
- (bool)isOn:(NSString *)name;
- (NSString *)expand:(NSString *)text;
- (Strings *)expandList:(NSString *)text;
- (StringMap *)allValues;
// Where its last assignment stands.
- (NSString *)placeOf:(NSString *)name;
@property (readonly) MutableStrings *warnings;
@end
