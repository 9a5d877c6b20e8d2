/* The left side of `mod`. Sums, products, negations and the bases of powers need only residues.
 * Every other operator needs its operands in full, so it is evaluated on plain integers and its
 * result is reduced. Each residue here is in [0, m). */
#include "evaluate.h"

#include "batch.h"
#include "builtins.h"
#include "nesting.h"
#include "report.h"
#include "size.h"
#include "values.h"

#include <stdlib.h>

typedef struct {
    Scope scope, plain; /* under mod, and for exponents */
    const mp_int *m;
    Place place; /* of the `mod` */
} Ring;

/* A product: the powers wait for one multi-exponentiation, and the rest goes into a coefficient. */
typedef struct {
    mp_int *coefficient;
    mp_int factor; /* scratch */
    Batch waiting; /* factors that are not in the coefficient yet */
    mp_int *bases, *exponents;
    Place *places;
    size_t count;
} Product;

static Status residue(const Node *node, const Ring *ring, mp_int *result);

static Status finish(const Ring *ring, int code)
{
    return size_status(code, ring->place, ring->scope.settings->max_bits);
}

static Status reduce(const Ring *ring, mp_int *value)
{
    /* A division would pass over all of m, however short the value. */
    const bool reduced = value->sign != MP_NEG && mp_cmp(value, ring->m) == MP_LT;
    return reduced ? STATUS_OK : finish(ring, mp_mod(value, ring->m, value));
}

static bool is_product(const Node *node)
{
    return node->kind == NODE_CHAIN && node_level(node) == LEVEL_PRODUCT;
}

/* The first operand after a product's last / or %, or NULL; its very first if it has neither. */
static const Node *first_free_factor(const Node *product)
{
    const Node *first = product->operands;
    for (const Node *node = first->next; node != NULL; node = node->next) {
        if (node->joiner->operation.apply != calc_mul) {
            first = node->next;
        }
    }
    return first;
}

/* As many as `gather` adds. */
static size_t count_powers(const Node *node)
{
    while (node_is_negation(node)) {
        node = node->operands;
    }
    if (!is_product(node)) {
        return node->kind == NODE_POWER ? 1 : 0;
    }
    size_t count = 0;
    for (const Node *factor = first_free_factor(node); factor != NULL; factor = factor->next) {
        count += count_powers(factor);
    }
    return count;
}

/* `combine` is mp_add or mp_mul. */
static int combine_modulo(const Ring *ring, Combiner *combine, const mp_int *term, mp_int *total)
{
    return (combine == mp_add ? mp_addmod : mp_mulmod)(total, term, ring->m, total);
}

/* Brings the terms that wait into the total, and reduces that. `scratch` is overwritten. */
static Status settle(const Ring *ring, Combiner *combine, Batch *waiting, mp_int *scratch,
                     mp_int *total)
{
    if (waiting->count == 0) {
        return STATUS_OK;
    }
    const int code = batch_combine(waiting, combine, scratch);
    return finish(ring, code != MP_OKAY ? code : combine_modulo(ring, combine, scratch, total));
}

/* Brings a term into the total, and overwrites it. Under a large modulus, short terms wait until
 * together they have half its size. */
static Status include(const Ring *ring, Combiner *combine, Batch *waiting, mp_int *term,
                      mp_int *total)
{
    const uint64_t half = (uint64_t)ring->m->used / 2;
    if (!batch_pays_for(ring->m) || (uint64_t)term->used >= half) {
        return finish(ring, combine_modulo(ring, combine, term, total));
    }
    const Status status = finish(ring, batch_add(waiting, term));
    return status == STATUS_OK && waiting->digits >= half
               ? settle(ring, combine, waiting, term, total)
               : status;
}

static Status multiply_in_factor(const Ring *ring, Product *product)
{
    return include(ring, mp_mul, &product->waiting, &product->factor, product->coefficient);
}

static Status gather_power(const Node *power, const Ring *ring, Product *product)
{
    const size_t i = product->count++;
    product->places[i] = power->place;
    const Status status = residue(power->operands, ring, &product->bases[i]);
    return status == STATUS_OK
               ? evaluate(power->operands->next, &ring->plain, &product->exponents[i])
               : status;
}

/* Adds a node's factors to the product, through signs and parentheses. */
static Status gather(const Node *node, const Ring *ring, Product *product)
{
    Status status = nesting_check_stack(node->place);
    for (; status == STATUS_OK && node_is_negation(node); node = node->operands) {
        status = finish(ring, mp_neg(product->coefficient, product->coefficient));
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (node->kind == NODE_POWER) {
        return gather_power(node, ring, product);
    }
    if (!is_product(node)) {
        status = residue(node, ring, &product->factor);
        return status == STATUS_OK ? multiply_in_factor(ring, product) : status;
    }
    const Node *factor = first_free_factor(node);
    if (factor != node->operands &&
        (status = evaluate_chain_until(node, factor, &ring->scope, &product->factor)) ==
            STATUS_OK) {
        status = multiply_in_factor(ring, product);
    }
    for (; factor != NULL && status == STATUS_OK; factor = factor->next) {
        status = gather(factor, ring, product);
    }
    return status;
}

/* One of the powers alone, into product->factor. The arguments share their digits. */
static Status raise_one(const Ring *ring, Product *product, size_t i)
{
    const mp_int args[] = {product->bases[i], product->exponents[i], *ring->m};
    return calc_exptmod(
        &(Call){args, 3, &product->factor, product->places[i], ring->scope.settings});
}

/* All the powers, into product->factor. */
static Status raise_all(const Ring *ring, Product *product)
{
    if (product->count == 1) {
        return raise_one(ring, product, 0);
    }
    const int code = mp_multiexptmod(product->bases, product->exponents, product->count, ring->m,
                                     &product->factor);
    /* The base that has no inverse fails alone too, with its place and its gcd. */
    Status status = STATUS_OK;
    for (size_t i = 0; code == MP_VAL && i < product->count && status == STATUS_OK; i++) {
        if (product->exponents[i].sign == MP_NEG) {
            status = raise_one(ring, product, i);
        }
    }
    return status == STATUS_OK ? finish(ring, code) : status;
}

static Status multiply_out(const Node *node, const Ring *ring, Product *product)
{
    Status status = finish(ring, mp_set_i64(product->coefficient, 1));
    if (status == STATUS_OK) {
        status = gather(node, ring, product);
    }
    if (status == STATUS_OK && product->count > 0 &&
        (status = raise_all(ring, product)) == STATUS_OK) {
        status = multiply_in_factor(ring, product);
    }
    /* Each sign comes before a factor, so the last step is a multiplication, which reduces. */
    return status == STATUS_OK
               ? settle(ring, mp_mul, &product->waiting, &product->factor, product->coefficient)
               : status;
}

static Status residue_of_product(const Node *node, const Ring *ring, mp_int *result)
{
    const size_t count = count_powers(node);
    mp_int *values = values_new(2 * count);
    if (values == NULL) {
        return report_no_memory();
    }
    Product product = {.coefficient = result,
                       .bases = values,
                       .exponents = values + count,
                       .places = calloc(count + 1, sizeof(Place))};
    Status status;
    if (product.places != NULL && mp_init(&product.factor) == MP_OKAY) {
        status = multiply_out(node, ring, &product);
        mp_clear(&product.factor);
    } else {
        status = report_no_memory();
    }
    batch_free(&product.waiting);
    free(product.places);
    values_free(values, 2 * count);
    return status;
}

static Status residue_of_sum(const Node *sum, const Ring *ring, mp_int *result)
{
    mp_int term;
    if (mp_init(&term) != MP_OKAY) {
        return report_no_memory();
    }
    Batch waiting = {0};
    Status status = residue(sum->operands, ring, result);
    for (const Node *node = sum->operands->next; node != NULL && status == STATUS_OK;
         node = node->next) {
        status = residue(node, ring, &term);
        if (status == STATUS_OK && node->joiner->operation.apply == calc_sub) {
            status = finish(ring, mp_neg(&term, &term));
        }
        if (status == STATUS_OK) {
            status = include(ring, mp_add, &waiting, &term, result);
        }
    }
    if (status == STATUS_OK) {
        status = settle(ring, mp_add, &waiting, &term, result);
    }
    batch_free(&waiting);
    mp_clear(&term);
    return status;
}

static Status residue(const Node *node, const Ring *ring, mp_int *result)
{
    Status status = nesting_check_stack(node->place);
    while (status == STATUS_OK && node->kind == NODE_CHOICE) {
        status = evaluate_condition(node, &ring->scope, result, &node);
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (node->kind == NODE_POWER || node_is_negation(node) || is_product(node)) {
        return residue_of_product(node, ring, result);
    }
    if (node->kind == NODE_CHAIN && node_level(node) == LEVEL_SUM) {
        return residue_of_sum(node, ring, result);
    }
    status = evaluate(node, &ring->scope, result);
    return status == STATUS_OK ? reduce(ring, result) : status;
}

Status evaluate_modulus(const Node *modulus, const Scope *scope, mp_int *m)
{
    const Scope plain = scope_outside_mod(scope);
    const Status status = evaluate(modulus, &plain, m);
    return status == STATUS_OK ? require_modulus(m, modulus->joiner_place) : status;
}

Status evaluate_residue(const Node *node, const mp_int *m, Place place, const Scope *scope,
                        mp_int *result)
{
    Ring ring = {*scope, scope_outside_mod(scope), m, place};
    ring.scope.under_mod = true;
    return residue(node, &ring, result);
}

Status evaluate_modulo(const Node *node, const Scope *scope, mp_int *result)
{
    mp_int m;
    if (mp_init(&m) != MP_OKAY) {
        return report_no_memory();
    }
    Status status = evaluate_modulus(node->next, scope, &m);
    if (status == STATUS_OK) {
        status = evaluate_residue(node, &m, node->next->joiner_place, scope, result);
    }
    mp_clear(&m);
    return status;
}
