#include <err.h>
#include <stdlib.h>
#include <string.h>

#include <tmath.h>

#include "common.h"
#include "library.h"

struct workspace {
    mp_int x, y, m, result, remainder;
    mp_modulus *modulus;
    int symbol;
    const char *input;
    char *output;
};

static bool exptmod(void *workspace)
{
    struct workspace *w = workspace;
    return mp_exptmod(&w->x, &w->y, &w->m, &w->result) == MP_OKAY;
}

static bool exptmod_prepared(void *workspace)
{
    struct workspace *w = workspace;
    return mp_modulus_exptmod(&w->x, &w->y, w->modulus, &w->result) == MP_OKAY;
}

static bool multiply(void *workspace)
{
    struct workspace *w = workspace;
    return mp_mul(&w->x, &w->y, &w->result) == MP_OKAY;
}

static bool square(void *workspace)
{
    struct workspace *w = workspace;
    return mp_sqr(&w->x, &w->result) == MP_OKAY;
}

static bool divide(void *workspace)
{
    struct workspace *w = workspace;
    return mp_div(&w->x, &w->y, &w->result, &w->remainder) == MP_OKAY;
}

static bool invert(void *workspace)
{
    struct workspace *w = workspace;
    return mp_invmod(&w->x, &w->m, &w->result) == MP_OKAY;
}

static bool gcd(void *workspace)
{
    struct workspace *w = workspace;
    return mp_gcd(&w->x, &w->y, &w->result) == MP_OKAY;
}

static bool jacobi(void *workspace)
{
    struct workspace *w = workspace;
    return mp_jacobi(&w->x, &w->m, &w->symbol) == MP_OKAY;
}

static bool root(void *workspace)
{
    struct workspace *w = workspace;
    return mp_n_root(&w->x, ROOT_INDEX, &w->result) == MP_OKAY;
}

static bool to_text(void *workspace)
{
    struct workspace *w = workspace;
    return mp_toradix(&w->x, w->output, TEXT_RADIX) == MP_OKAY;
}

static bool from_text(void *workspace)
{
    struct workspace *w = workspace;
    return mp_read_radix(&w->result, w->input, TEXT_RADIX) == MP_OKAY;
}

static const struct call calls[] = {
    {OP_EXPTMOD, RACE_PLAIN, "auto", .run = exptmod},
    {OP_EXPTMOD, RACE_PREPARED, "auto", .run = exptmod_prepared},
    {OP_MUL, RACE_PLAIN, "auto", .run = multiply},
    {OP_SQR, RACE_PLAIN, "auto", .run = square},
    {OP_DIV, RACE_PLAIN, "auto", .run = divide},
    {OP_INVMOD, RACE_PLAIN, "auto", .run = invert},
    {OP_GCD, RACE_PLAIN, "auto", .run = gcd},
    {OP_JACOBI, RACE_PLAIN, "auto", .run = jacobi},
    {OP_ROOT, RACE_PLAIN, "auto", .run = root},
    {OP_TORADIX, RACE_PLAIN, "auto", .run = to_text},
    {OP_FROMRADIX, RACE_PLAIN, "auto", .run = from_text},
};

static void require(int code)
{
    if (code != MP_OKAY) {
        errx(STATUS_TROUBLE, "tmath cannot hold the operands: %s", mp_strerror(code));
    }
}

static void init_from_mpz(mp_int *to, const mpz_t from)
{
    size_t size;
    unsigned char *bytes = export_bytes(from, &size);
    require(mp_init(to));
    require(mp_read_unsigned_bin(to, bytes, (int)size));
    free(bytes);
}

static void copy_to_mpz(mpz_t to, const mp_int *from)
{
    size_t size = (size_t)mp_unsigned_bin_size(from);
    unsigned char *bytes = allocate(size, 1);
    require(mp_to_unsigned_bin(from, bytes));
    import_bytes(to, bytes, size, from->sign == MP_NEG);
    free(bytes);
}

static void *load(const struct operands *operands, const struct bench_case *bench_case)
{
    struct workspace *w = allocate(1, sizeof *w);
    init_from_mpz(&w->x, operands->x);
    init_from_mpz(&w->y, operands->y);
    init_from_mpz(&w->m, operands->m);
    require(mp_init(&w->result));
    require(mp_init(&w->remainder));
    w->input = operands->text;
    w->output = allocate(operands->text_size, 1);
    if (bench_case->race == RACE_PREPARED) {
        require(mp_modulus_new(&w->m, &w->modulus));
    }
    return w;
}

static void unload(void *workspace)
{
    struct workspace *w = workspace;
    mp_int *numbers[] = {&w->x, &w->y, &w->m, &w->result, &w->remainder};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        mp_clear(numbers[i]);
    }
    mp_modulus_free(w->modulus);
    free(w->output);
    free(w);
}

static void read_answer(const void *workspace, struct answer *answer)
{
    const struct workspace *w = workspace;
    copy_to_mpz(answer->result, &w->result);
    copy_to_mpz(answer->remainder, &w->remainder);
    answer->symbol = w->symbol;
    answer->text = w->output;
}

static bool use_kernel(size_t kernel)
{
    return mp_cap_kernel((mp_kernel)kernel) == (mp_kernel)kernel;
}

const struct library tmath_library = {
    "tmath", mp_version, load, unload, read_answer, use_kernel, calls, COUNT_OF(calls),
};
