// Declaring properties and methods. What cannot be declared becomes a comment that names it.
#pragma once

#include "headers/scope.h"

// Appends the lines of one @interface or @protocol. `optional` is NULL but for a protocol.
void declare_members(strings_t *lines, scope_t *scope, const members_t *members,
                     const methods_t optional[SIDES]);
