#pragma once

// Runs `graft dump`, `headers`, `check` or `graph`, given main's arguments, and returns its exit
// status. Options may stand anywhere, so it also answers --help and --version, with these texts.
int command_line_run(int count, char **words, const char *help, const char *version);
