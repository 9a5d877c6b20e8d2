/* A chain's operators, from left to right. Once the value is large, operands of one operator are
 * combined with each other first: a * b * c is a * (b * c), a / b / c is a / (b * c), a << b << c
 * is a << (b + c). That keeps a long chain from taking quadratic time. */
#include "evaluate.h"

#include "batch.h"
#include "builtins.h"
#include "report.h"
#include "size.h"

typedef struct {
    Builtin *apply;
    Combiner *combine;
    /* The operands that may wait. Any other is an error, or makes the rest of the work needless. */
    enum { WAITS_ALWAYS, WAITS_UNLESS_ZERO, WAITS_UNLESS_NEGATIVE } waits;
} Grouping;

static const Grouping groupings[] = {
    {calc_add, mp_add, WAITS_ALWAYS},
    {calc_mul, mp_mul, WAITS_UNLESS_ZERO},
    {calc_div, mp_mul, WAITS_UNLESS_ZERO},
    {calc_shift_left, mp_add, WAITS_UNLESS_NEGATIVE},
    {calc_shift_right, mp_add, WAITS_UNLESS_NEGATIVE},
    {calc_and, mp_and, WAITS_ALWAYS},
    {calc_or, mp_or, WAITS_ALWAYS},
};

/* The two arguments of a step, and the operand that has been evaluated last. */
enum { LEFT, RIGHT, NEWEST, SLOT_COUNT };

typedef struct {
    const Scope *scope;
    mp_int *value;
    mp_int slots[SLOT_COUNT];
    Batch batch;
    const Grouping *grouping; /* of the batch */
    Place place;              /* of its last operator */
} Fold;

/* Under mod, a truncated quotient would be taken for the modular one. */
static Status divide_exactly(const Call *call)
{
    if (mp_iszero(&call->args[1])) {
        return call_no_value(call, DIVISION_BY_ZERO);
    }
    mp_int remainder;
    if (mp_init(&remainder) != MP_OKAY) {
        return report_no_memory();
    }
    Status status =
        call_finish(call, mp_div(&call->args[0], &call->args[1], call->result, &remainder));
    if (status == STATUS_OK && !mp_iszero(&remainder)) {
        status = call_no_value(call, "inexact '/' under mod: " USE_AN_INVERSE);
    }
    mp_clear(&remainder);
    return status;
}

/* Applies an operator to the value and the right slot. */
static Status step(Fold *fold, Builtin *builtin, Place place)
{
    mp_exch(&fold->slots[LEFT], fold->value);
    const Call call = {fold->slots, 2, fold->value, place, fold->scope->settings};
    return apply_builtin(builtin == calc_div && fold->scope->under_mod ? divide_exactly : builtin,
                         &call, 1);
}

static Status apply_batch(Fold *fold)
{
    if (fold->batch.count == 0) {
        return STATUS_OK;
    }
    const int code = batch_combine(&fold->batch, fold->grouping->combine, &fold->slots[RIGHT]);
    const Status status = size_status(code, fold->place, fold->scope->settings->max_bits);
    return status == STATUS_OK ? step(fold, fold->grouping->apply, fold->place) : status;
}

/* NULL if the operand cannot wait. A difference is the sum with a negated operand. */
static const Grouping *find_grouping(Builtin *builtin, const mp_int *operand)
{
    for (size_t i = 0; i < sizeof groupings / sizeof groupings[0]; i++) {
        const Grouping *grouping = &groupings[i];
        if (grouping->apply == (builtin == calc_sub ? calc_add : builtin)) {
            const bool barred =
                (grouping->waits == WAITS_UNLESS_ZERO && mp_iszero(operand)) ||
                (grouping->waits == WAITS_UNLESS_NEGATIVE && operand->sign == MP_NEG);
            return barred ? NULL : grouping;
        }
    }
    return NULL;
}

/* Factors wait to the end, so that a product that is too large is refused before the work. Other
 * operands wait until they outweigh the value, which bounds their memory. */
static Status add_to_batch(Fold *fold, Builtin *builtin)
{
    const int max_bits = fold->scope->settings->max_bits;
    mp_int *operand = &fold->slots[NEWEST];
    int code = builtin == calc_sub ? mp_neg(operand, operand) : MP_OKAY;
    if (code != MP_OKAY || (code = batch_add(&fold->batch, operand)) != MP_OKAY) {
        return size_status(code, fold->place, max_bits);
    }
    if (builtin != calc_mul) {
        return fold->batch.digits >= (uint64_t)fold->value->used ? apply_batch(fold) : STATUS_OK;
    }
    return fold->batch.least_bits + (uint64_t)mp_count_bits(fold->value) > (uint64_t)max_bits
               ? size_refuse(fold->place, max_bits)
               : STATUS_OK;
}

static Status take_operand(Fold *fold, const Node *node)
{
    Builtin *builtin = node->joiner->operation.apply;
    Status status = evaluate(node, fold->scope, &fold->slots[NEWEST]);
    if (status != STATUS_OK) {
        return status;
    }
    const Grouping *grouping =
        batch_pays_for(fold->value) ? find_grouping(builtin, &fold->slots[NEWEST]) : NULL;
    if (grouping != fold->grouping && (status = apply_batch(fold)) != STATUS_OK) {
        return status;
    }
    if (grouping == NULL || !batch_pays_for(fold->value)) {
        mp_exch(&fold->slots[RIGHT], &fold->slots[NEWEST]);
        return step(fold, builtin, node->joiner_place);
    }
    fold->grouping = grouping;
    fold->place = node->joiner_place;
    return add_to_batch(fold, builtin);
}

Status evaluate_fold(const Node *next, const Node *end, const Scope *scope, mp_int *result)
{
    Fold fold = {.scope = scope, .value = result};
    if (mp_init_array(fold.slots, SLOT_COUNT) != MP_OKAY) {
        return report_no_memory();
    }
    Status status = STATUS_OK;
    for (; next != end && status == STATUS_OK; next = next->next) {
        status = take_operand(&fold, next);
    }
    if (status == STATUS_OK) {
        status = apply_batch(&fold);
    }
    batch_free(&fold.batch);
    mp_clear_array(fold.slots, SLOT_COUNT);
    return status;
}
