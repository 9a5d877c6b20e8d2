#include "sweep.h"

#include <err.h>

#include "common.h"

enum { MAX_CASES = 100000 };

static void add_series(struct sweep *sweep, const struct options *options, struct bench_case next)
{
    bool has_exponent = operations[next.op].has_exponent;
    for (size_t i = 0; i < options->lambdas.count; i++) {
        for (size_t j = 0; j < (has_exponent ? options->ks.count : 1); j++) {
            if (sweep->count == MAX_CASES) {
                errx(STATUS_TROUBLE, "the sweep has more than %d cases", MAX_CASES);
            }
            next.lambda = options->lambdas.values[i];
            next.k = has_exponent ? options->ks.values[j] : 0;
            sweep->cases = grow(sweep->cases, sweep->count, sizeof *sweep->cases);
            sweep->cases[sweep->count++] = next;
        }
    }
}

static void add_operation(struct sweep *sweep, const struct options *options, enum op op)
{
    unsigned parities = operations[op].has_modulus ? options->parities : 1U << MODULUS_ODD;
    size_t before = sweep->count;
    for (enum race race = 0; race < RACE_COUNT; race++) {
        for (enum parity parity = 0; parity < PARITY_COUNT; parity++) {
            if ((options->races >> race & 1) && (parities >> parity & 1) && race_exists(op, race)) {
                add_series(sweep, options,
                           (struct bench_case){.op = op, .race = race, .parity = parity});
            }
        }
    }
    if (sweep->count == before) {
        errx(STATUS_TROUBLE, "--race: %s has no such race; 'tmbench list' shows its races",
             operations[op].name);
    }
}

struct sweep plan_sweep(const struct options *options)
{
    struct sweep sweep = {NULL, 0};
    for (enum op op = 0; op < OP_COUNT; op++) {
        if (options->ops >> op & 1) {
            add_operation(&sweep, options, op);
        }
    }
    return sweep;
}
