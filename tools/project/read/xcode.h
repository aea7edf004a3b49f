// Xcode's files: projects, workspaces, schemes and test plans.

#import "model/model.h"

// Fails if the file as a whole cannot be used. A fault in one target becomes a problem of that one.
Project *read_xcode_project(NSString *path, Context *context);
// The paths of its projects, whether they exist or not.
Strings *read_workspace(NSString *path);
// The shared schemes of a project or a workspace.
Strings *find_schemes(NSString *path);
Scheme *read_scheme(NSString *path);
