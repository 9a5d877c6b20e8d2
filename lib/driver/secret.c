/* Exponentiation in constant time. */
#include "driver/exptmod.h"

#include "base/memory.h"
#include "exp/fixed_window.h"
#include "nat/secret.h"

static size_t load_work(const ring *r, const mp_int *a)
{
    return max_size(r->work_size, nat_mod_secret_work(length_of(a), r->n));
}

/* x = the element for a. A negative multiple of m enters as m, which a secret ring allows. */
static void load_secret(const ring *r, mp_digit *x, const mp_int *a, mp_digit *work)
{
    nat_mod_secret(x, a->dp, length_of(a), r->m, r->n, work);
    if (is_negative(a)) {
        nat_sub(x, r->m, r->n, x, r->n);
    }
    r->enter(r, x, x, work);
}

static int evaluate_secret(ring *r, fixed_window_job *j, const mp_int *bases, mp_int *result)
{
    size_t work_size = fixed_window_work(r, j);
    for (size_t i = 0; i < j->n; i++) {
        work_size = max_size(work_size, load_work(r, &bases[i]));
    }
    scratch s;
    mp_digit *work =
        scratch_open(&s, r->constants_size + ((uint64_t)j->n + 1) * r->element_size + work_size);
    if (work == NULL) {
        return MP_MEM;
    }
    mp_digit *constants = take(&work, r->constants_size);
    mp_digit *elements = take(&work, j->n * r->element_size);
    mp_digit *x = take(&work, r->element_size);
    r->prepare(r, constants, work);
    for (size_t i = 0; i < j->n; i++) {
        load_secret(r, elements + i * r->element_size, &bases[i], work);
    }
    j->bases = elements;
    nat_extend(x, r->n, &(mp_digit){1}, 1);
    r->enter(r, x, x, work);
    fixed_window_run(r, j, x, work);
    r->leave(r, x, x, work);

    /* All n digits are stored, so that only `used` depends on how many are leading zeros. */
    const int err = integer_reserve(result, r->n);
    if (err == MP_OKAY) {
        nat_copy(result->dp, x, r->n);
        result->used = (int)nat_trim_secret(x, r->n);
        result->sign = MP_ZPOS;
    }
    scratch_close(&s);
    return err;
}

int mp_multiexptmod_ct(const mp_int *bases, const mp_int *exps, size_t n, const mp_int *m,
                       mp_int *r)
{
    ring home;
    if (n > MP_MAX_BASES || !is_positive(m) || mp_iseven(m) ||
        !ring_plan(&home, MP_REDUCTION_AUTO, m->dp, length_of(m), RING_SECRET)) {
        return MP_VAL;
    }
    fixed_window_job j = {.n = n, .lanes = 1};
    for (size_t i = 0; i < n; i++) {
        if (is_negative(&exps[i])) {
            return MP_VAL;
        }
        j.longest = max_size(j.longest, length_of(&exps[i]) * DIGIT_BITS);
    }
    j.width = fixed_window_width(&home, n, j.longest);
    if (j.width == 0) {
        return MP_VAL;
    }
    const size_t size = (n + 1) * sizeof(exponent);
    exponent *padded = memory_allocate(size);
    if (padded == NULL) {
        return MP_MEM;
    }
    for (size_t i = 0; i < n; i++) {
        padded[i] = (exponent){exps[i].dp, length_of(&exps[i]) * DIGIT_BITS};
    }
    j.exps = padded;
    const int err = evaluate_secret(&home, &j, bases, r);
    memory_release(padded, size);
    memory_wipe(&home, sizeof home); /* it holds the inverse of the low digit of m */
    return err;
}

int mp_exptmod_ct(const mp_int *a, const mp_int *e, const mp_int *m, mp_int *r)
{
    return mp_multiexptmod_ct(a, e, 1, m, r);
}
