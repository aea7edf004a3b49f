// What GNU ld says, beside "undefined reference", of an object that was compiled without Graft's
// flags. Each symbol is one by which such an object registers itself with its own runtime.

#include "base/assembly.inc"

.macro warn_of symbol, abi
    .section .gnu.warning.\symbol, "", %progbits
    .ascii "this file was compiled for the Objective-C ABI of \abi, which Graft cannot load; "
    .asciz "compile it with graft-cc, or with the flags of 'pkg-config --cflags graft'"
.endm

warn_of __objc_exec_class, GCC
warn_of __objc_load, GNUstep
