// Writes build.ninja and compile_commands.json. All that it is given stays text.

#import "support/text.h"

@interface Edge : NSObject
// The description may be nil for an edge without a command, which only names its inputs.
+ (instancetype)edgeMaking:(Strings *)outputs
                      from:(Strings *)inputs
               description:(NSString *)description;
// For the shell. It can find its inputs, one a line, in the file OUTPUT.inputs if `listsInputs`.
@property NSString *command;
@property bool listsInputs;
// A change in these runs it again; the others must only exist first.
@property Strings *implicitInputs, *earlier;
@end

@interface NinjaFile : NSObject
- (instancetype)initWithFolder:(NSString *)folder launcher:(Strings *)launcher;
// A name for a compiler's command, to which each file adds its input and its output.
- (NSString *)ruleForCompiler:(Strings *)command;
- (void)compile:(NSString *)source
             to:(NSString *)object
           rule:(NSString *)rule
        earlier:(Strings *)earlier
    description:(NSString *)description;
- (void)add:(Edge *)edge;
// Whether an edge makes this file already.
- (bool)makes:(NSString *)path;
// As Ninja names the file in its messages.
- (NSString *)nameOf:(NSString *)path;
- (void)write;
@end
