#include "race/adapter.h"

#include <string.h>

#include "base/common.h"

enum { LARGEST_KEY_BITS = 4096 };

bool has_key_size(const struct bench_case *bench_case)
{
    return bench_case->lambda <= LARGEST_KEY_BITS;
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
