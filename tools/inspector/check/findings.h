// The mistakes that the runtime would pass over in silence, or meet only at a send.
#pragma once

#include "check/process.h"

// One sentence for each, which opens with the file to look at.
strings_t findings_in(const process_t *process);
