#include <stdlib.h>

#include <openssl/bn.h>
#include <openssl/crypto.h>

#include "common.h"
#include "library.h"

/* Up to this many exponent bits, plain division may beat setting up Montgomery's form. */
enum { SHORT_EXPONENT_BITS = 64 };

struct workspace {
    BIGNUM *x, *y, *m, *result, *remainder;
    BN_MONT_CTX *montgomery; /* NULL makes each call set up its own */
    int symbol;
    const char *input;
    char *output;
};

/* All workspaces reuse one pool of temporaries, as a careful caller would. */
static BN_CTX *context;
static size_t context_users;

static bool mod_exp(void *workspace)
{
    struct workspace *w = workspace;
    return BN_mod_exp(w->result, w->x, w->y, w->m, context) == 1;
}

static bool mod_exp_mont(void *workspace)
{
    struct workspace *w = workspace;
    return BN_mod_exp_mont(w->result, w->x, w->y, w->m, context, w->montgomery) == 1;
}

static bool mod_exp_consttime(void *workspace)
{
    struct workspace *w = workspace;
    return BN_mod_exp_mont_consttime(w->result, w->x, w->y, w->m, context, w->montgomery) == 1;
}

static bool mod_exp_simple(void *workspace)
{
    struct workspace *w = workspace;
    return BN_mod_exp_simple(w->result, w->x, w->y, w->m, context) == 1;
}

static bool division_may_win(const struct bench_case *bench_case)
{
    return bench_case->parity == MODULUS_EVEN || bench_case->k <= SHORT_EXPONENT_BITS;
}

static bool multiply(void *workspace)
{
    struct workspace *w = workspace;
    return BN_mul(w->result, w->x, w->y, context) == 1;
}

static bool square(void *workspace)
{
    struct workspace *w = workspace;
    return BN_sqr(w->result, w->x, context) == 1;
}

static bool divide(void *workspace)
{
    struct workspace *w = workspace;
    return BN_div(w->result, w->remainder, w->x, w->y, context) == 1;
}

static bool invert(void *workspace)
{
    struct workspace *w = workspace;
    return BN_mod_inverse(w->result, w->x, w->m, context) != NULL;
}

static bool gcd(void *workspace)
{
    struct workspace *w = workspace;
    return BN_gcd(w->result, w->x, w->y, context) == 1;
}

static bool jacobi(void *workspace)
{
    struct workspace *w = workspace;
    w->symbol = BN_kronecker(w->x, w->m, context);
    return w->symbol != -2;
}

/* OpenSSL has no form that writes into the caller's buffer. */
static bool to_text(void *workspace)
{
    struct workspace *w = workspace;
    OPENSSL_free(w->output);
    w->output = BN_bn2dec(w->x);
    return w->output != NULL;
}

static bool from_text(void *workspace)
{
    struct workspace *w = workspace;
    return BN_dec2bn(&w->result, w->input) != 0;
}

static const struct call calls[] = {
    {OP_EXPTMOD, RACE_PLAIN, "BN_mod_exp", .run = mod_exp},
    {OP_EXPTMOD, RACE_PLAIN, "BN_mod_exp_mont_consttime", .run = mod_exp_consttime,
     .needs_odd_modulus = true},
    {OP_EXPTMOD, RACE_PLAIN, "BN_mod_exp_simple", .run = mod_exp_simple,
     .enters = division_may_win},
    {OP_EXPTMOD, RACE_PREPARED, "BN_mod_exp_mont", .run = mod_exp_mont, .needs_odd_modulus = true},
    {OP_EXPTMOD, RACE_PREPARED, "BN_mod_exp_mont_consttime", .run = mod_exp_consttime,
     .needs_odd_modulus = true},
    {OP_MUL, RACE_PLAIN, "BN_mul", .run = multiply},
    {OP_SQR, RACE_PLAIN, "BN_sqr", .run = square},
    {OP_DIV, RACE_PLAIN, "BN_div", .run = divide},
    {OP_INVMOD, RACE_PLAIN, "BN_mod_inverse", .run = invert},
    {OP_GCD, RACE_PLAIN, "BN_gcd", .run = gcd},
    {OP_JACOBI, RACE_PLAIN, "BN_kronecker", .run = jacobi},
    {OP_TORADIX, RACE_PLAIN, "BN_bn2dec", .run = to_text},
    {OP_FROMRADIX, RACE_PLAIN, "BN_dec2bn", .run = from_text},
};

static const char *version(void)
{
    return OpenSSL_version(OPENSSL_VERSION_STRING);
}

static BIGNUM *new_from_mpz(const mpz_t from)
{
    size_t size;
    unsigned char *bytes = export_bytes(from, &size);
    BIGNUM *number = checked(BN_bin2bn(bytes, (int)size, NULL));
    free(bytes);
    return number;
}

static void copy_to_mpz(mpz_t to, const BIGNUM *from)
{
    unsigned char *bytes = allocate((size_t)BN_num_bytes(from), 1);
    import_bytes(to, bytes, (size_t)BN_bn2bin(from, bytes), BN_is_negative(from) != 0);
    free(bytes);
}

static void *load(const struct operands *operands, const struct bench_case *bench_case)
{
    if (context_users++ == 0) {
        context = checked(BN_CTX_new());
    }
    struct workspace *w = allocate(1, sizeof *w);
    w->x = new_from_mpz(operands->x);
    w->y = new_from_mpz(operands->y);
    w->m = new_from_mpz(operands->m);
    w->result = checked(BN_new());
    w->remainder = checked(BN_new());
    w->input = operands->text;
    if (bench_case->race == RACE_PREPARED) {
        /* The modulus is odd, so only a lack of memory makes the set-up fail. */
        BN_MONT_CTX *montgomery = checked(BN_MONT_CTX_new());
        w->montgomery = checked(BN_MONT_CTX_set(montgomery, w->m, context) ? montgomery : NULL);
    }
    return w;
}

static void unload(void *workspace)
{
    struct workspace *w = workspace;
    BN_free(w->x);
    BN_free(w->y);
    BN_free(w->m);
    BN_free(w->result);
    BN_free(w->remainder);
    BN_MONT_CTX_free(w->montgomery);
    OPENSSL_free(w->output);
    free(w);
    if (--context_users == 0) {
        BN_CTX_free(context);
    }
}

static void read_answer(const void *workspace, struct answer *answer)
{
    const struct workspace *w = workspace;
    copy_to_mpz(answer->result, w->result);
    copy_to_mpz(answer->remainder, w->remainder);
    answer->symbol = w->symbol;
    answer->text = w->output != NULL ? w->output : "";
}

const struct library openssl_library = {
    "openssl", version, load, unload, read_answer, NULL, calls, COUNT_OF(calls),
};
