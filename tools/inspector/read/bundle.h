// Finding the code in a .app, .framework or like folder.
#pragma once

// The path of the bundle's own executable. Refuses a folder that has none, or is unclear about it.
const char *bundle_find_executable(const char *folder);
