// The System V convention of x86-64 and the AAPCS64 of aarch64, as far as encodings tell.

#include "call_plan.h"

#include <stdlib.h>
#include <string.h>

#include "type_shape.h"

enum { WORD = 8, VECTOR = 16, VECTOR_REGISTERS = 8, MOST_MOVES_OF_A_VALUE = 4 };

#ifdef __x86_64__
enum { INTEGER_REGISTERS = 6, RESULT_ADDRESS = 0 };
#else
enum { INTEGER_REGISTERS = 8, RESULT_ADDRESS = 8 };
#endif

// The value that is being placed, and what the values before it have taken.
typedef struct {
    call_move_t *next_move;
    size_t integers, vectors, stack, copies;
    type_shape_t shape;
    const char *bare_type;
    uint32_t offset;
} placer_t;

static size_t align_to(size_t value, size_t unit) { return (value + unit - 1) & -unit; }

static size_t slot_alignment(const type_shape_t *shape)
{
    return shape->alignment > WORD ? VECTOR : WORD;
}

static call_move_t *add_move(placer_t *placer, size_t start, size_t place, size_t size)
{
    call_move_t move = {(uint32_t)(placer->offset + start), (uint32_t)place, (uint32_t)size,
                        size == WORD ? MOVE_WORD : MOVE_BYTES, false};
    if (strchr("csCSB", *placer->bare_type)) {
        move.kind = strchr("cs", *placer->bare_type) ? MOVE_SIGNED : MOVE_UNSIGNED;
        move.size = (uint32_t)placer->shape.size;
    }
    *placer->next_move = move;
    return placer->next_move++;
}

static call_move_t *place_in_integer(placer_t *placer, size_t start)
{
    return add_move(placer, start, FRAME_INTEGERS + WORD * placer->integers++, WORD);
}

static void place_in_vector(placer_t *placer, size_t start, size_t size)
{
    add_move(placer, start, FRAME_VECTORS + VECTOR * placer->vectors++, size);
}

static call_move_t *place_on_stack(placer_t *placer, size_t size, size_t alignment)
{
    size_t place = align_to(placer->stack, alignment);
    placer->stack = place + align_to(size, WORD);
    call_move_t *move = add_move(placer, 0, place, placer->stack - place);
    move->is_on_stack = true;
    return move;
}

#ifdef __x86_64__

// Each half of a small value goes to the kind of register that its members ask for.
static bool place_in_registers(placer_t *placer)
{
    const type_shape_t *shape = &placer->shape;
    size_t integers = 0, vectors = 0;
    for (size_t start = 0; start < VECTOR; start += WORD) {
        if (shape->integer_bytes >> start & 0xff)
            integers++;
        else if (shape->float_bytes >> start & 0xff)
            vectors++;
    }
    if (shape->size > VECTOR || (shape->has_long_double && integers < 2) ||
        placer->integers + integers > INTEGER_REGISTERS ||
        placer->vectors + vectors > VECTOR_REGISTERS)
        return false;
    for (size_t start = 0; start < VECTOR; start += WORD) {
        if (shape->integer_bytes >> start & 0xff)
            place_in_integer(placer, start);
        else if (shape->float_bytes >> start & 0xff)
            place_in_vector(placer, start, WORD);
    }
    return true;
}

static void place_argument(placer_t *placer)
{
    if (!place_in_registers(placer))
        place_on_stack(placer, placer->shape.size, slot_alignment(&placer->shape));
}

static void place_result(placer_t *placer, call_plan_t *plan)
{
    const type_shape_t *shape = &placer->shape;
    if (shape->float_size == VECTOR && (shape->size == VECTOR || *placer->bare_type == 'j')) {
        placer->vectors = 2;
        plan->x87_count = (uint8_t)(shape->size / VECTOR);
        for (size_t start = 0; start < shape->size; start += VECTOR)
            place_in_vector(placer, start, VECTOR);
    } else {
        plan->returns_in_memory = !place_in_registers(placer);
    }
}

#else

// Up to four members of one floating type take a vector register each.
static size_t vector_count(const type_shape_t *shape)
{
    bool is_uniform = shape->float_size && shape->float_size != NOT_ALL_ONE_FLOAT;
    size_t count = is_uniform ? shape->size / shape->float_size : 0;
    return count <= MOST_MOVES_OF_A_VALUE ? count : 0;
}

static void place_reference(placer_t *placer)
{
    call_move_t *move = placer->integers < INTEGER_REGISTERS ? place_in_integer(placer, 0)
                                                             : place_on_stack(placer, WORD, WORD);
    move->kind = MOVE_REFERENCE;
    move->size = (uint32_t)placer->shape.size;
    placer->copies += align_to(placer->shape.size, VECTOR);
}

// A value that does not fit closes its kind of register to the values after it.
static void place_argument(placer_t *placer)
{
    const type_shape_t *shape = &placer->shape;
    size_t vectors = vector_count(shape);
    if (vectors) {
        if (placer->vectors + vectors <= VECTOR_REGISTERS) {
            for (size_t i = 0; i < vectors; i++)
                place_in_vector(placer, i * shape->float_size, shape->float_size);
            return;
        }
        placer->vectors = VECTOR_REGISTERS;
    } else if (shape->size > VECTOR) {
        place_reference(placer);
        return;
    } else {
        placer->integers = align_to(placer->integers, slot_alignment(shape) / WORD);
        if (placer->integers + align_to(shape->size, WORD) / WORD <= INTEGER_REGISTERS) {
            for (size_t start = 0; start < shape->size; start += WORD)
                place_in_integer(placer, start);
            return;
        }
        placer->integers = INTEGER_REGISTERS;
    }
    place_on_stack(placer, shape->size, slot_alignment(shape));
}

static void place_result(placer_t *placer, call_plan_t *plan)
{
    plan->returns_in_memory = !vector_count(&placer->shape) && placer->shape.size > VECTOR;
    if (!plan->returns_in_memory)
        place_argument(placer);
}

#endif

// MARK: Making a plan

static const char *skip_frame_offset(const char *text)
{
    text += *text == '+' || *text == '-';
    return text + strspn(text, "0123456789");
}

static size_t count_types(const char *types)
{
    type_shape_t shape;
    size_t count = 0;
    for (; *types; types = skip_frame_offset(types), count++)
        if (!(types = type_shape_read(types, &shape)))
            return 0;
    return count;
}

// Moves `*types` past the value, and `*text` past a copy of its type.
static const char *read_value(placer_t *placer, const char **types, char **text)
{
    const char *type = *types;
    const char *bare = type + strspn(type, TYPE_QUALIFIERS);
    const char *end = type_shape_read(type, &placer->shape);
    *types = skip_frame_offset(end);
    // An array or a function is passed as a pointer. A block is told without its own signature.
    if (*bare == '[' || *bare == '?')
        type_shape_read("*", &placer->shape);
    if (bare[0] == '@' && bare[1] == '?')
        end = bare + 2;
    placer->bare_type = bare;
    char *copy = memcpy(*text, type, (size_t)(end - type));
    *text += end - type + 1;
    return copy;
}

call_plan_t *call_plan_create(const char *types)
{
    size_t count = count_types(types);
    size_t moves_offset = sizeof(call_plan_t) + count * sizeof(call_value_t);
    size_t text_offset = moves_offset + count * MOST_MOVES_OF_A_VALUE * sizeof(call_move_t);
    call_plan_t *plan = count ? calloc(1, text_offset + strlen(types) + count) : NULL;
    if (!plan)
        return NULL;
    plan->moves = (call_move_t *)((char *)plan + moves_offset);
    plan->argument_count = (uint32_t)count - 1;

    char *text = (char *)plan + text_offset;
    placer_t placer = {.next_move = plan->result_moves};
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const char *type = read_value(&placer, &types, &text);
        placer.offset = (uint32_t)align_to(used, slot_alignment(&placer.shape));
        used = placer.offset + align_to(placer.shape.size, WORD);
        plan->values[i] = (call_value_t){type, placer.offset, (uint32_t)placer.shape.size};
        if (i) {
            place_argument(&placer);
        } else {
            place_result(&placer, plan);
            plan->result_move_count = (uint8_t)(placer.next_move - plan->result_moves);
            placer = (placer_t){.next_move = plan->moves, .integers = call_plan_is_stret(plan)};
        }
        if (placer.stack + placer.copies > CALL_MAX_STACK) {
            free(plan);
            return NULL;
        }
    }
    plan->buffer_size = (uint32_t)used;
    plan->stack_size = (uint32_t)align_to(placer.stack, VECTOR);
    plan->copies_size = (uint32_t)placer.copies;
    plan->move_count = (uint32_t)(placer.next_move - plan->moves);
    return plan;
}

// MARK: Following a plan

static char *place_of(const call_move_t *move, const call_frame_t *frame)
{
    return (move->is_on_stack ? frame->stack : (char *)frame) + move->place;
}

static uint64_t widen(const call_move_t *move, const char *value)
{
    uint16_t half;
    memcpy(&half, value, sizeof half);
    if (move->kind == MOVE_UNSIGNED)
        return move->size == 1 ? (uint8_t)half : half;
    return (uint64_t)(move->size == 1 ? (int8_t)half : (int16_t)half);
}

// The callee may change what it gets by reference, so it gets a copy, made at `copies`.
__attribute__((always_inline)) static inline void scatter(const call_move_t *move, size_t count,
                                                          const char *buffer, call_frame_t *frame,
                                                          char *copies)
{
    for (; count--; move++) {
        const char *value = buffer + move->value_offset;
        char *place = place_of(move, frame);
        if (__builtin_expect(move->kind == MOVE_WORD, 1)) {
            memcpy(place, value, WORD);
        } else if (move->kind == MOVE_BYTES) {
            memcpy(place, value, move->size);
        } else if (move->kind != MOVE_REFERENCE) {
            memcpy(place, &(uint64_t){widen(move, value)}, WORD);
        } else if (copies) {
            memcpy(copies, value, move->size);
            memcpy(place, (const void *)&copies, WORD);
            copies += align_to(move->size, VECTOR);
        }
    }
}

__attribute__((always_inline)) static inline void gather(const call_move_t *move, size_t count,
                                                         const call_frame_t *frame, char *buffer)
{
    for (; count--; move++) {
        char *value = buffer + move->value_offset;
        const char *place = place_of(move, frame);
        if (__builtin_expect(move->kind == MOVE_BYTES, 0))
            memcpy(value, place, move->size);
        else if (__builtin_expect(move->kind == MOVE_REFERENCE, 0))
            memcpy(value, *(char *const *)place, move->size);
        else
            memcpy(value, place, WORD);
    }
}

void call_plan_invoke(const call_plan_t *plan, char *buffer, call_function_t function)
{
    _Alignas(VECTOR) char stack[plan->stack_size + plan->copies_size + VECTOR];
    call_frame_t frame;
    frame.stack = stack;
    frame.stack_size = plan->stack_size;
    frame.x87_count = plan->x87_count;
    frame.integers[RESULT_ADDRESS] = (uintptr_t)buffer;
#ifdef __x86_64__
    frame.integers[INTEGER_REGISTERS] = VECTOR_REGISTERS; // rax, for a variadic callee
#endif
    scatter(plan->moves, plan->move_count, buffer, &frame, stack + plan->stack_size);
    call_function(&frame, function);
    gather(plan->result_moves, plan->result_move_count, &frame, buffer);
}

void call_plan_take_arguments(const call_plan_t *plan, const call_frame_t *frame, char *buffer)
{
    gather(plan->moves, plan->move_count, frame, buffer);
}

static bool has_small_result(const call_plan_t *plan)
{
    uint8_t kind = plan->result_moves[0].kind;
    return plan->result_move_count && (kind == MOVE_SIGNED || kind == MOVE_UNSIGNED);
}

void call_plan_widen_result(const call_plan_t *plan, char *buffer)
{
    if (has_small_result(plan))
        memcpy(buffer, &(uint64_t){widen(plan->result_moves, buffer)}, WORD);
}

// On x86-64 the result's address is returned too, and is in that register already.
void call_plan_give_result(const call_plan_t *plan, call_frame_t *frame, const char *buffer)
{
    if (plan->returns_in_memory)
        memcpy((void *)frame->integers[RESULT_ADDRESS], buffer, plan->values[0].size);
    if (has_small_result(plan))
        memcpy(place_of(plan->result_moves, frame), buffer, WORD);
    else
        scatter(plan->result_moves, plan->result_move_count, buffer, frame, NULL);
    frame->x87_count = plan->x87_count;
}
