#include "race/library.h"

#include <string.h>

#include "base/common.h"

const struct library *const libraries[LIBRARY_COUNT] = {&tmath_library, &gmp_library,
                                                        &openssl_library};

enum { LARGEST_KEY_BITS = 4096 };

bool has_key_size(const struct bench_case *bench_case)
{
    return bench_case->lambda <= LARGEST_KEY_BITS;
}

bool race_exists(enum op op, enum race race)
{
    for (size_t i = 0; i < LIBRARY_COUNT; i++) {
        for (size_t j = 0; j < libraries[i]->call_count; j++) {
            if (libraries[i]->calls[j].op == op && libraries[i]->calls[j].race == race) {
                return true;
            }
        }
    }
    return false;
}

unsigned char *export_bytes(const mpz_t number, size_t *size)
{
    return mpz_export(allocate(mpz_sizeinbase(number, 2) / 8 + 1, 1), size, 1, 1, 0, 0, number);
}

void import_bytes(mpz_t number, const unsigned char *bytes, size_t size, bool negative)
{
    mpz_import(number, size, 1, 1, 0, 0, bytes);
    if (negative) {
        mpz_neg(number, number);
    }
}

bool same_answer(const struct answer *a, const struct answer *b)
{
    return mpz_cmp(a->result, b->result) == 0 && mpz_cmp(a->remainder, b->remainder) == 0 &&
           a->symbol == b->symbol && strcmp(a->numeral, b->numeral) == 0;
}

const char *library_name(size_t index)
{
    return index < LIBRARY_COUNT ? libraries[index]->name : NULL;
}

const char *kernel_name(size_t index)
{
    return mp_kernel_name((mp_kernel)index);
}

const char *algorithm_name(size_t index)
{
    static const char *const names[ALGORITHM_COUNT] = {[MP_ALGORITHM_AUTO] = "auto",
                                                       [MP_ALGORITHM_SEPARATE] = "separate",
                                                       [MP_ALGORITHM_KARY] = "kary",
                                                       [MP_ALGORITHM_YLL] = "yll",
                                                       [MP_ALGORITHM_INTERLEAVE] = "interleave",
                                                       [MP_ALGORITHM_PIPPENGER] = "pippenger"};
    return index < ALGORITHM_COUNT ? names[index] : NULL;
}
