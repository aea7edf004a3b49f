// Reading the classes, categories and protocols of a loaded binary.
#pragma once

#include "read/binary.h"

image_t metadata_read(const binary_t *binary, const char *path);
