#include <assert.h>
#include <string.h>

#include "base/common.h"
#include "race/inside.h"
#include "tune/tuner.h"

static const struct probe probes[] = {
    {"mul_vector", OP_MUL, .first = 4, .last = 100, .is_offered = has_vector_product},
    {"sqr_vector", OP_SQR, .first = 4, .last = 100, .is_offered = has_vector_product},
    {"mul_karatsuba", OP_MUL, .first = 10, .last = 2500},
    {"sqr_karatsuba", OP_SQR, .first = 10, .last = 2500},
    {"mul_transform", OP_MUL, .first = 100, .last = 20000},
    {"sqr_transform", OP_SQR, .first = 100, .last = 20000},
    {"half_product", OP_EXPTMOD, .first = 5, .last = 500, .k = 32, .gateway = "barrett"},
    {"div_recursive", OP_DIV, .first = 4, .last = 400, .sees_half = true},
    {"div_newton", OP_DIV, .first = 200, .last = 30000, .floor = "div_recursive"},
    {"gcd_lehmer", OP_GCD, .first = 4, .last = 100},
    {"half_gcd", OP_GCD, .first = 16, .last = 1000, .sees_half = true, .gateway = "gcd_recursive"},
    {"gcd_recursive", OP_GCD, .first = 20, .last = 3000},
    {"to_radix", OP_TORADIX, .first = 4, .last = 200},
    {"from_radix", OP_FROMRADIX, .first = 8, .last = 2000},
    {"barrett", OP_EXPTMOD, .first = 8, .last = 1000, .k = 64},
    {"ring_vector", OP_EXPTMOD, .first = 1, .last = 40, .k = 256, .is_offered = has_vector_ring},
    {"brief_ring_vector", OP_EXPTMOD, .first = 1, .last = 60, .k = 12,
     .is_offered = has_vector_ring, .floor = "ring_vector"},
};

const struct probe *probe_for(const char *threshold)
{
    size_t i = 0;
    while (strcmp(probes[i].threshold, threshold) != 0) {
        i++;
        assert(i < COUNT_OF(probes));
    }
    return &probes[i];
}
