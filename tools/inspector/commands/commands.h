// What `graft` can do with the images that it has read. Each command writes to `out`, and gives
// the exit status.
#pragma once

#include <stdio.h>

#include "model.h"

enum { STATUS_OK, STATUS_FINDINGS };

typedef int command_t(FILE *out, const images_t *images);

command_t command_dump, command_json, command_check;

// These two show the first image alone.
command_t command_headers, command_graph;
