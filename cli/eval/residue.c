/* Evaluates the left side of `mod`. Sums, products, negations and the bases of powers need only
 * residues. Every other operator needs its operands in full, so it is evaluated on plain integers
 * and its result is reduced. Each residue here is in [0, m). */
#include "eval/evaluate.h"

typedef struct {
    const mp_int *m;
    Place place; /* of the `mod` */
    Scope scope; /* under this modulus */
    Scope plain; /* outside it, for exponents */
} Modulus;

/* A sum or a product of residues, in the making. */
typedef struct {
    bool is_product;
    mp_int *value; /* so far, without the batch */
    mp_int *term;  /* the next to be included, which overwrites it */
    Batch *batch;
} Total;

/* A product in the making. Its powers are set aside for one multi-exponentiation. */
typedef struct {
    Total total;
    mp_int *bases, *exponents;
    Place *places;
    size_t count; /* of the powers */
} Product;

static Status residue(const Node *node, const Modulus *mod, mp_int *result);

static Status check_step(const Modulus *mod, int code)
{
    return check_code(code, mod->place, mod->scope.settings->max_bits);
}

/* Adds the term to the total, or multiplies by it, and reduces. */
static Status apply_term(const Modulus *mod, const Total *total)
{
    return check_step(mod, (total->is_product ? mp_mulmod : mp_addmod)(total->value, total->term,
                                                                       mod->m, total->value));
}

static Status apply_batch(const Modulus *mod, const Total *total)
{
    if (total->batch->count == 0) {
        return STATUS_OK;
    }
    TRY(check_step(mod,
                   batch_combine(total->batch, total->is_product ? mp_mul : mp_add, total->term)));
    return apply_term(mod, total);
}

/* Brings the term into the total. Under a large modulus, short terms are batched until together
 * they have half its length. */
static Status include_term(const Modulus *mod, const Total *total)
{
    const uint64_t half = (uint64_t)mod->m->used / 2;
    if (!batch_pays_for(mod->m) || (uint64_t)total->term->used >= half) {
        return apply_term(mod, total);
    }
    TRY(check_step(mod, batch_add(total->batch, total->term)));
    return total->batch->digits >= half ? apply_batch(mod, total) : STATUS_OK;
}

/* The factors of a product that can be reduced one by one are those after its last / or %.
 * Returns the first of them, or NULL if there is none. */
static const Node *first_free_factor(const Node *product)
{
    const Node *first = product->operands;
    for (const Node *node = first->next; node != NULL; node = node->next) {
        if (node->joiner->operation != OP_MULTIPLY) {
            first = node->next;
        }
    }
    return first;
}

/* Counts the powers that `gather` will set aside. */
static size_t count_powers(const Node *node)
{
    while (node->kind == NODE_NEGATION) {
        node = node->operands;
    }
    if (node->kind != NODE_PRODUCT) {
        return node->kind == NODE_POWER ? 1 : 0;
    }
    size_t count = 0;
    for (const Node *factor = first_free_factor(node); factor != NULL; factor = factor->next) {
        count += count_powers(factor);
    }
    return count;
}

/* Goes through a node's factors, also behind signs and parentheses. It sets the powers aside, and
 * multiplies the product by the others. */
static Status gather(const Node *node, const Modulus *mod, Product *product)
{
    TRY(check_stack(node->place));
    for (; node->kind == NODE_NEGATION; node = node->operands) {
        TRY(check_step(mod, mp_neg(product->total.value, product->total.value)));
    }
    if (node->kind == NODE_POWER) {
        const size_t i = product->count++;
        product->places[i] = node->place;
        TRY(residue(node->operands, mod, &product->bases[i]));
        return evaluate(node->operands->next, &mod->plain, &product->exponents[i]);
    }
    if (node->kind != NODE_PRODUCT) {
        TRY(residue(node, mod, product->total.term));
        return include_term(mod, &product->total);
    }
    const Node *factor = first_free_factor(node);
    if (factor != node->operands) {
        TRY(evaluate_chain(node, factor, &mod->scope, product->total.term));
        TRY(include_term(mod, &product->total));
    }
    for (; factor != NULL; factor = factor->next) {
        TRY(gather(factor, mod, product));
    }
    return STATUS_OK;
}

/* Computes the power of index i alone. */
static Status raise_one(const Modulus *mod, const Product *product, size_t i, mp_int *result)
{
    const mp_int args[] = {product->bases[i], product->exponents[i], *mod->m}; /* sharing digits */
    return calc_exptmod(
        &(Call){args, 3, result, product->places[i], .settings = mod->scope.settings});
}

/* Computes the product of all the powers. */
OWN_FRAME static Status raise_all(const Modulus *mod, const Product *product, mp_int *result)
{
    if (product->count == 1) {
        return raise_one(mod, product, 0, result);
    }
    const int code =
        mp_multiexptmod(product->bases, product->exponents, product->count, mod->m, result);
    /* A base without an inverse also fails alone, and then the message has its place and gcd. */
    for (size_t i = 0; code == MP_VAL && i < product->count; i++) {
        TRY(product->exponents[i].sign == MP_NEG ? raise_one(mod, product, i, result) : STATUS_OK);
    }
    return check_step(mod, code);
}

OWN_FRAME static Status residue_of_product(const Node *node, const Modulus *mod, mp_int *result)
{
    const size_t count = count_powers(node);
    Values values SCOPED(values_free);
    TRY(check_memory(values_init(&values, 2 * count + 1)));
    Buffer memory SCOPED(buffer_free) = {0};
    Place *places = buffer_array(&memory, count, sizeof *places);
    TRY(check_memory(places != NULL));
    Batch batch SCOPED(batch_free) = {0};
    const Total total = {.is_product = true, result, &values.at[2 * count], &batch};
    Product product = {total, .bases = values.at, .exponents = values.at + count, .places = places};
    TRY(check_step(mod, mp_set_i64(result, 1)));
    TRY(gather(node, mod, &product));
    if (product.count > 0) {
        TRY(raise_all(mod, &product, total.term));
        TRY(include_term(mod, &total));
    }
    /* Each sign comes before a factor, so the last step is a multiplication, which reduces. */
    return apply_batch(mod, &total);
}

OWN_FRAME static Status residue_of_sum(const Node *node, const Modulus *mod, mp_int *result)
{
    mp_int term SCOPED(mp_clear) = {0};
    TRY(check_memory(mp_init(&term) == MP_OKAY));
    Batch batch SCOPED(batch_free) = {0};
    const Total sum = {.value = result, .term = &term, .batch = &batch};
    TRY(residue(node->operands, mod, result));
    for (const Node *next = node->operands->next; next != NULL; next = next->next) {
        TRY(residue(next, mod, &term));
        TRY(check_step(mod,
                       next->joiner->operation == OP_SUBTRACT ? mp_neg(&term, &term) : MP_OKAY));
        TRY(include_term(mod, &sum));
    }
    return apply_batch(mod, &sum);
}

OWN_FRAME static Status residue(const Node *node, const Modulus *mod, mp_int *result)
{
    TRY(check_stack(node->place));
    while (node->kind == NODE_CHOICE) {
        const Node *chosen;
        TRY(evaluate_condition(node, &mod->scope, result, &chosen));
        node = chosen;
    }
    if (node->kind == NODE_POWER || node->kind == NODE_NEGATION || node->kind == NODE_PRODUCT) {
        return residue_of_product(node, mod, result);
    }
    if (node->kind == NODE_SUM) {
        return residue_of_sum(node, mod, result);
    }
    TRY(evaluate(node, &mod->scope, result));
    /* A division would pass over all of m, however short the value. */
    const bool is_reduced = result->sign != MP_NEG && mp_cmp(result, mod->m) == MP_LT;
    return is_reduced ? STATUS_OK : check_step(mod, mp_mod(result, mod->m, result));
}

Status evaluate_modulus(const Node *modulus, const Scope *scope, mp_int *m)
{
    const Scope plain = scope_outside_mod(scope);
    TRY(evaluate(modulus, &plain, m));
    return require_modulus(m, modulus->joiner_place);
}

Status evaluate_residue(const Node *node, const mp_int *m, Place place, const Scope *scope,
                        mp_int *result)
{
    Modulus mod = {m, place, *scope, scope_outside_mod(scope)};
    mod.scope.under_mod = true;
    return residue(node, &mod, result);
}
