// The table of objects in project.pbxproj, and the tree of groups that gives each file its path.

#import "model/model.h"
#import "read/settings.h"

// One object. Asking for what it lacks, or holds in another form, gives nil or nothing.
@interface Node : NSObject
@property (readonly) NSString *identifier;
@property (readonly) NSDictionary *fields;
// The group that holds it.
@property (readonly, weak) Node *parent;
- (NSString *)objectForKeyedSubscript:(NSString *)key;
- (bool)is:(NSString *)type;
- (Node *)node:(NSString *)key;
- (NSArray<Node *> *)nodes:(NSString *)key;
- (Strings *)strings:(NSString *)key;
// "FILE:LINE" of the object, or of the first `text` in it.
- (NSString *)placeOf:(NSString *)text;
@end

@interface Pbxproj : NSObject
- (instancetype)initWithPath:(NSString *)path;
@property (readonly) Node *root;
// What Xcode calls SRCROOT.
@property (readonly) NSString *folder;
// Every file and group of the tree.
@property (readonly) NSArray<Node *> *members;
- (Node *)nodeCalled:(NSString *)identifier;
// As the project spells it. Nil if it lies in Xcode, or below a setting that `settings` lacks.
- (NSString *)pathOf:(Node *)node settings:(Settings *)settings;
@end
