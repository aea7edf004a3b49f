// Running other programs, found on PATH. None of these goes through a shell.

#import "support/text.h"

// Returns the exit status, or 128 plus the signal. Fails if the program cannot be started.
int run(Strings *command);
// The same, with each line of its output and its errors, line end included, given to `receive`.
int run_reading_lines(Strings *command, void (^receive)(const char *line));
// What it printed. Fails with that, and with `purpose`, unless it succeeds.
NSString *output_of(Strings *command, NSString *purpose);
bool succeeds(Strings *command);

// The words as one line for a shell, in which each stays as it is.
NSString *shell_line(Strings *words);
