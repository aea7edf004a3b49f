// From the levels of settings in a project to what they mean for a target.

#import "read/pbxproj.h"

// Takes a target with its name and kind. Sets its platform, and returns its settings.
Settings *settings_of_target(Target *target, Node *node, Pbxproj *document, Context *context);
void apply_settings(Settings *settings, Target *target, NSString *folder, Context *context);
