#include "object/sanitizer.h"

#include <signal.h>
#include <string.h>
#include <ucontext.h>

#include "class/isa.h"

#define FROM_SANITIZER __attribute__((weak, visibility("default")))

FROM_SANITIZER int __asan_address_is_poisoned(const void *address);
FROM_SANITIZER const char *__asan_locate_address(void *address, char *name, size_t name_size,
                                                 void **block, size_t *block_size);
FROM_SANITIZER void __asan_report_error(void *pc, void *frame, void *stack, void *address,
                                        int is_write, size_t size);

#ifdef __x86_64__
#  define REGISTERS(machine) ((machine).gregs)
#  define PC(machine) ((machine).gregs[REG_RIP])
enum { REGISTER_COUNT = REG_RSP + 1, FRAME_POINTER = REG_RBP };
#else
#  define REGISTERS(machine) ((machine).regs)
#  define PC(machine) ((machine).pc)
enum { REGISTER_COUNT = 31, FRAME_POINTER = 29 };
#endif

static struct sigaction sanitizers_action;

// Whether `pointer` is a freed block, and `fault` lies in the class that its first word would name.
__attribute__((no_sanitize("address"))) static bool explains_fault(void *pointer, uintptr_t fault)
{
    void *block = NULL;
    size_t size;
    if (!pointer || (uintptr_t)pointer & ~ISA_CLASS_MASK ||
        strcmp(__asan_locate_address(pointer, NULL, 0, &block, &size), "heap") != 0)
        return false;
    return block == pointer && __asan_address_is_poisoned(pointer) &&
           fault - (*(uintptr_t *)pointer & ISA_CLASS_MASK) < sizeof(class_t);
}

static void handle_fault(int number, siginfo_t *fault, void *context)
{
    const mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
    for (int i = 0; i < REGISTER_COUNT; i++) {
        void *pointer = (void *)REGISTERS(*machine)[i];
        if (explains_fault(pointer, (uintptr_t)fault->si_addr))
            __asan_report_error((void *)PC(*machine), (void *)REGISTERS(*machine)[FRAME_POINTER],
                                context, pointer, false, sizeof(Class));
    }
    sanitizers_action.sa_sigaction(number, fault, context);
}

void sanitizer_initialize(void)
{
    if (!__asan_report_error || sigaction(SIGSEGV, NULL, &sanitizers_action) != 0 ||
        !(sanitizers_action.sa_flags & SA_SIGINFO))
        return;
    struct sigaction action = sanitizers_action;
    action.sa_sigaction = handle_fault;
    sigaction(SIGSEGV, &action, NULL);
}
