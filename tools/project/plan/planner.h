// From a command line to a plan: reads the projects, chooses, resolves, and writes build.ninja.

#import "plan/plan.h"

// Installs any framework of Graft's that the chosen targets are certain to import.
Plan *make_plan(Options *options);
// The text for --list.
NSString *list_projects(Options *options);
