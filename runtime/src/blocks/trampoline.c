// imp_implementationWithBlock: methods whose body is a block.
//
// A method is called with (self, _cmd, ...) and a block with (block, self, ...), so a trampoline
// need only shift two registers and jump. All trampolines are the same few instructions, which
// load their block from a fixed distance away. So a region of them is written once, before it
// becomes executable, and only the region of data behind it ever changes.

#include "blocks/trampoline.h"

#include <errno.h>
#include <objc/runtime.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/lock.h"
#include "base/log.h"
#include "base/table.h"
#include "blocks/heap.h"

// The data of one trampoline.
typedef struct slot {
    _Alignas(TRAMPOLINE_SIZE) block_t *block;
    struct slot *next_free;
} slot_t;

// The trampolines of one calling convention. Regions are never unmapped.
typedef struct {
    const char *code;
    slot_t *free_slots;
    slot_t *fresh, *fresh_end; // never used, and so not yet in memory
} pool_t;

enum { REGION_SIZE = TRAMPOLINE_DATA_DISTANCE, SLOTS_IN_REGION = REGION_SIZE / TRAMPOLINE_SIZE };

extern INTERNAL const char trampoline_code[TRAMPOLINE_SIZE];
extern INTERNAL const char trampoline_code_stret[TRAMPOLINE_SIZE];

// Under trampoline_lock.
static pool_t plain_pool = {.code = trampoline_code};
static pool_t stret_pool = {.code = trampoline_code_stret};
static table_t block_of_imp; // also shows leak checkers, which skip our regions, who owns a block

// Under PR_SET_MDWE no mapping may gain execution, but a new one may have it from the start.
static bool map_again_from_file(char *code)
{
    int file = memfd_create("graft-trampolines", MFD_CLOEXEC);
    if (file < 0)
        return false;
    // libc's write and close are cancellation points.
    bool is_mapped =
        syscall(SYS_write, file, code, REGION_SIZE) == REGION_SIZE &&
        mmap(code, REGION_SIZE, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, file, 0) == code;
    syscall(SYS_close, file);
    return is_mapped;
}

static void add_region_locked(pool_t *pool)
{
    lock_assert_held(&trampoline_lock);
    char *code =
        mmap(NULL, 2 * REGION_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (code == MAP_FAILED)
        log_fatal("imp_implementationWithBlock cannot map memory: %s", strerror(errno));
    for (size_t i = 0; i < SLOTS_IN_REGION; i++)
        memcpy(code + i * TRAMPOLINE_SIZE, pool->code, TRAMPOLINE_SIZE);
    __builtin___clear_cache(code, code + REGION_SIZE);
    if (mprotect(code, REGION_SIZE, PROT_READ | PROT_EXEC) != 0 && !map_again_from_file(code))
        log_fatal("imp_implementationWithBlock cannot make memory executable: %s", strerror(errno));
    // The first is not used: -fsanitize=function reads the bytes before any function that it calls.
    slot_t *slots = (slot_t *)(code + TRAMPOLINE_DATA_DISTANCE);
    pool->fresh = slots + 1;
    pool->fresh_end = slots + SLOTS_IN_REGION;
}

static slot_t *take_slot_locked(pool_t *pool)
{
    lock_assert_held(&trampoline_lock);
    slot_t *slot = pool->free_slots;
    if (slot) {
        pool->free_slots = slot->next_free;
        return slot;
    }
    if (pool->fresh == pool->fresh_end)
        add_region_locked(pool);
    return pool->fresh++;
}

static pool_t *pool_for(block_t *block)
{
    return _Block_use_stret(block) ? &stret_pool : &plain_pool;
}

// Takes over the reference.
static IMP attach_block(block_t *block)
{
    MUTEX_SCOPE(&trampoline_lock);
    slot_t *slot = take_slot_locked(pool_for(block));
    slot->block = block;
    uintptr_t imp = (uintptr_t)slot - TRAMPOLINE_DATA_DISTANCE;
    table_insert(&block_of_imp, imp)->value = (uintptr_t)block;
    return (IMP)imp;
}

IMP imp_implementationWithBlock(id block)
{
    block_t *copy = _graft_blockCopy(block);
    return copy ? attach_block(copy) : NULL; // NOLINT(*NullReturnedFromNonnull): nil gives NULL
}

id imp_getBlock(IMP anImp)
{
    MUTEX_SCOPE(&trampoline_lock);
    return table_get(&block_of_imp, (const void *)anImp);
}

static void report_removed(void)
{
    log_fatal("a method was called after imp_removeBlock had removed its block");
}

// What a free trampoline calls, since removal leaves methods and caches as they are.
static block_t removed_block = {.invoke = report_removed};

// NULL if `imp` is not a trampoline in use.
static block_t *detach_block(IMP imp)
{
    MUTEX_SCOPE(&trampoline_lock);
    table_entry_t *entry = table_find(&block_of_imp, (uintptr_t)imp);
    if (!entry)
        return NULL;
    table_remove(&block_of_imp, entry);

    slot_t *slot = (slot_t *)((uintptr_t)imp + TRAMPOLINE_DATA_DISTANCE);
    block_t *block = slot->block;
    pool_t *pool = pool_for(block);
    slot->block = &removed_block;
    slot->next_free = pool->free_slots;
    pool->free_slots = slot;
    return block;
}

BOOL imp_removeBlock(IMP anImp)
{
    block_t *block = detach_block(anImp);
    _graft_blockRelease(block);
    return block != NULL;
}
