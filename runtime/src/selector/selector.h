// A selector is the address of its name, and each name has one. Selectors last for ever.
#ifndef GRAFT_SELECTOR_SELECTOR_H
#define GRAFT_SELECTOR_SELECTOR_H

#include <objc/objc.h>

#include "base/compiler.h"

void selectors_initialize(void);

// Makes room for `count` more at once, which spares a large image many small growths.
void selectors_reserve(size_t count);

// Replaces each of `count` names, `stride` bytes apart, with its selector, skipping NULL. A new
// name is not copied, so it must last.
void selectors_unique(SEL *first, size_t count, size_t stride);

#endif
