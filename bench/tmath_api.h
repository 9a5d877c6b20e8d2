/* The functions of tmath that the races call, as a table, so that they can come from any build. */
#ifndef BENCH_TMATH_API_H
#define BENCH_TMATH_API_H

#include <tmath.h>

/* clang-format off */
#define TMATH_FUNCTIONS(X) \
    X(cap_kernel) X(clear) X(div) X(exptmod) X(exptmod_batch) X(exptmod_ct) \
    X(fixed_bases_exptmod) X(fixed_bases_free) X(fixed_bases_new) X(gcd) X(get_kernel) X(init) \
    X(init_array) X(invmod) X(jacobi) X(modulus_exptmod) X(modulus_free) X(modulus_multiexptmod) \
    X(modulus_new) X(mul) X(multiexptmod) X(multiexptmod_ct) X(multiexptmod_with) X(n_root) \
    X(read_radix) X(read_unsigned_bin) X(sqr) X(to_unsigned_bin) X(toradix) X(unsigned_bin_size) \
    X(version)
/* clang-format on */

#define TMATH_MEMBER(name) __typeof__(mp_##name) *(name);
struct tmath_api {
    TMATH_FUNCTIONS(TMATH_MEMBER)
};

#endif
