/* One row describes a function of the library:
 *
 *     FUNCTION(mp_div, (A, B, X, Y), "aa>ZZ", !is_zero(b), mpz_tdiv_qr(x, y, a, b))
 *
 * gives its arguments, its signature, its domain (outside which it must return MP_VAL) and its
 * oracle. From that, function.c checks value, canonical form, aliasing and allocation failure.
 *
 * In the arguments, A, B and C are the operands as mp_int, WORD(i) and VALUE(i) operand i as a
 * machine integer and as GMP's, X, Y and Z the results, and MACHINE a result that is no mp_int.
 * In the domain and the oracle, a, b and c are the operands and x, y and z the results.
 *
 * A signature has a letter for each operand (operands.c lists them), '>', and one for each result:
 *
 *     z  mp_int        p  mp_int, in the place of the first operand
 *     i  int           d  mp_digit        u  uint64_t        s  int64_t
 *
 * A result's letter is a capital if it may be NULL. Two results in one integer must be MP_VAL. */
#ifndef TESTS_FUNCTION_H
#define TESTS_FUNCTION_H

#include "numbers.h"

enum { MAX_OPERANDS = 3, MAX_RESULTS = 3 };

typedef struct {
    mp_int *in[MAX_OPERANDS];
    mpz_srcptr value[MAX_OPERANDS];
    mp_int *out[MAX_RESULTS];
    void *machine;
} arguments;

typedef struct function {
    const char *name, *signature;
    int (*call)(const arguments *args);
    /* Returns whether the operands are in the domain, and if so sets the results. */
    bool (*oracle)(const mpz_srcptr *operands, mpz_t *results);
    const struct function *next;
} function;

void register_function(function *f);
/* The first row; `next` leads to the others. */
const function *all_functions(void);
const function *function_named(const char *name);

#define A (args->in[0])
#define B (args->in[1])
#define C (args->in[2])
#define X (args->out[0])
#define Y (args->out[1])
#define Z (args->out[2])
#define VALUE(i) (args->value[i])
#define WORD(i) word_of(VALUE(i))
#define MACHINE (args->machine)

#define ROW(id, label, invocation, letters, domain, results)                                       \
    static int id##_call(const arguments *args)                                                    \
    {                                                                                              \
        return invocation;                                                                         \
    }                                                                                              \
    static bool id##_oracle(const mpz_srcptr *in, mpz_t *out)                                      \
    {                                                                                              \
        mpz_srcptr a = in[0], b = in[1], c = in[2];                                                \
        mpz_ptr x = out[0], y = out[1], z = out[2];                                                \
        (void)a, (void)b, (void)c, (void)x, (void)y, (void)z;                                      \
        return (domain) ? ((results), true) : false;                                               \
    }                                                                                              \
    __attribute__((constructor)) static void id##_register(void)                                   \
    {                                                                                              \
        static function row = {label, letters, id##_call, id##_oracle, NULL};                      \
        register_function(&row);                                                                   \
    }

/* For a function that returns a status, one that returns nothing, and one that returns a value. */
#define FUNCTION(name, list, signature, domain, oracle)                                            \
    ROW(row_##name, #name, name list, signature, domain, oracle)
#define PROCEDURE(name, list, signature, oracle)                                                   \
    ROW(row_##name, #name, (name list, MP_OKAY), signature, true, oracle)
#define QUERY(name, list, operands, answer)                                                        \
    ROW(row_##name, #name, (*(int *)MACHINE = name list, MP_OKAY), operands ">i", true,            \
        mpz_set_si(x, (long)(answer)))

static inline bool is_zero(mpz_srcptr a)
{
    return mpz_sgn(a) == 0;
}

static inline bool is_positive(mpz_srcptr a)
{
    return mpz_sgn(a) > 0;
}

static inline bool is_negative(mpz_srcptr a)
{
    return mpz_sgn(a) < 0;
}

#endif
