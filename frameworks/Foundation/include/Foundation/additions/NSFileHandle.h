NS_ASSUME_NONNULL_BEGIN

@interface NSFileHandle (Additions)
@property (readonly) int fileDescriptor;
@property (readonly, copy) NSData *availableData;
@property (readonly) unsigned long long offsetInFile;

// Each is called on a queue of its own for as long as the handle is ready. Nil stops it.
@property (nullable, copy) void (^readabilityHandler)(NSFileHandle *);
@property (nullable, copy) void (^writeabilityHandler)(NSFileHandle *);

- (nullable NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error;
- (nullable NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error;
- (BOOL)writeData:(NSData *)data error:(out NSError **)error;
- (BOOL)synchronizeAndReturnError:(out NSError **)error;
- (BOOL)closeAndReturnError:(out NSError **)error;
@end

NS_ASSUME_NONNULL_END
