// A persistent domain: one object for each file, shared by all NSUserDefaults. Any thread may use
// it.

#import <Foundation/NSDictionary.h>

__attribute__((visibility("hidden")))
@interface GraftDefaultsFile : NSObject

+ (instancetype)fileAtPath:(NSString *)path;

// Writes the changes of all files, and reads those of other processes. NO if one cannot be written.
+ (BOOL)synchronize;

- (NSDictionary<NSString *, id> *)values;
- (id)objectForKeyedSubscript:(NSString *)key;
- (void)setObject:(id)value forKeyedSubscript:(NSString *)key;

@end
