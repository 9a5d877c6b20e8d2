#include "powers.h"

#include "heap.h"

powers given;

__attribute__((constructor)) static void init_given(void)
{
    for (size_t i = 0; i < MAX_POWERS; i++) {
        mpz_inits(given.base[i], given.exponent[i], NULL);
    }
    mpz_inits(given.modulus, given.product, NULL);
}

static void describe_powers(void)
{
    gmp_fprintf(stderr, "  %zu powers modulo %#Zx, starting with\n", given.n, given.modulus);
    for (size_t i = 0; i < given.n && i < 4; i++) {
        gmp_fprintf(stderr, "    %#Zx ^ %#.200Zx\n", given.base[i], given.exponent[i]);
    }
}

void draw_powers(size_t n, size_t lambda, size_t k, bool odd)
{
    given.n = n;
    random_natural(given.modulus, lambda);
    (odd ? mpz_setbit : mpz_clrbit)(given.modulus, 0);
    for (size_t i = 0; i < n; i++) {
        random_natural(given.base[i], lambda);
        random_natural(given.exponent[i], k);
    }
}

void vary_powers(void)
{
    for (size_t i = 0; i < given.n; i++) {
        if (one_in(2)) {
            random_natural(given.exponent[i], below(bits_of(given.exponent[i]) + 1));
        }
        if (one_in(2 * given.n + 2)) {
            mpz_neg(given.exponent[i], given.exponent[i]);
        }
        if (one_in(4)) {
            random_natural(given.base[i], below(2 * bits_of(given.modulus)));
        }
        if (one_in(4)) {
            mpz_neg(given.base[i], given.base[i]);
        }
    }
}

void load_powers(void)
{
    mpz_t power;
    mpz_init_set_si(power, UNTOUCHED);
    init_from(&given.result, power, 0);
    init_from(&given.m, given.modulus, 0);
    given.defined = true;
    mpz_set_ui(given.product, mpz_cmp_ui(given.modulus, 1) != 0);
    for (size_t i = 0; i < given.n; i++) {
        init_from(&given.bases[i], given.base[i], 0);
        init_from(&given.exps[i], given.exponent[i], 0);
        mpz_gcd(power, given.base[i], given.modulus);
        if (mpz_sgn(given.exponent[i]) < 0 && mpz_cmp_ui(power, 1) != 0) {
            given.defined = false;
        } else {
            mpz_powm(power, given.base[i], given.exponent[i], given.modulus);
            mpz_mul(given.product, given.product, power);
            mpz_mod(given.product, given.product, given.modulus);
        }
    }
    mpz_clear(power);
    on_failure(describe_powers);
}

void expect_product_of_powers(int status, const mp_int *result)
{
    expect(status == (given.defined ? MP_OKAY : MP_VAL), "the status is %d", status);
    if (given.defined) {
        expect_integer("the product", result, given.product);
    } else if (result == &given.result) {
        expect_small_integer("the result after an error", result, UNTOUCHED);
    }
}

void clear_powers(void)
{
    mp_clear_array(given.bases, (int)given.n);
    mp_clear_array(given.exps, (int)given.n);
    mp_clear(&given.m);
    mp_clear(&given.result);
}

int survive_every_refusal(int (*call)(void))
{
    const size_t live_blocks = heap.live_blocks;
    for (size_t request = 1;; request++) {
        heap.refused = false;
        heap.refuse_request = heap.requests + request;
        const int status = call();
        heap.refuse_request = 0;
        if (!heap.refused) {
            return status;
        }
        expect(status == MP_MEM, "with allocation %zu refused, the status is %d", request, status);
        expect(heap.live_blocks == live_blocks, "with allocation %zu refused, it leaks", request);
        expect_small_integer("the result after MP_MEM", &given.result, UNTOUCHED);
    }
}
