// The compiler itself. To run it takes longer than all the rest, so few commands ask it anything.
#pragma once

#include "words.h"

// Its name or path.
const char *compiler_name(void);

int compiler_version(void);

// Runs a command, and returns what it wrote to one of its streams. The other is thrown away.
const char *compiler_output(const char *const *command, int stream);

// The same for the compiler, given the flags of Graft's target and then these.
const char *compiler_ask(const char *const *arguments, int stream);

// Moves the arguments of a command to a response file if the kernel might not take them.
graft_words_t compiler_fit_command(const char *const *command);

// The message for a program that could not be started.
const char *compiler_start_failure(const char *program, int error);
