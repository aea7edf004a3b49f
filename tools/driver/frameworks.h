// Graft's frameworks, as their manifests describe them. cmake/Manifest.cmake reads the same files.
#pragma once

#include "words.h"

frameworks_t frameworks_installed(void);

// By name or alias, installed or not. NULL if there is none.
graft_framework_t *frameworks_find(const char *name);

// The one that -lNAME is a part of. NULL if there is none.
graft_framework_t *frameworks_find_by_library(const char *library);

// The installed framework of that name. Refuses any other, and says what to do.
graft_framework_t *frameworks_demand(const char *name);

bool frameworks_contain(const frameworks_t *list, const graft_framework_t *framework);

// Adds a framework, and those that come with it, unless they are there. Each follows its needs.
void frameworks_add(frameworks_t *list, graft_framework_t *framework);

// As their counterparts in driver.h.
graft_framework_t *frameworks_at(size_t index);
graft_framework_t *frameworks_find_by_header(const char *header);
