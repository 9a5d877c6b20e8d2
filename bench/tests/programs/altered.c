/* Stands in for one function of the library, to give the gate something to catch. After the real
 * call it waits for PERCENT of that call's time, and adds ERROR to the result. scripts/alter-build
 * compiles it. */
#include <time.h>

#include <tmath.h>

#ifndef PERCENT
#define PERCENT 0
#endif
#ifndef ERROR
#define ERROR 0
#endif

static long long now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static int alter(long long start, int code, mp_int *result)
{
    long long now = now_ns();
    const long long end = now + (long long)((double)(now - start) * PERCENT / 100);
    while (now < end) {
        now = now_ns();
    }
    return code == MP_OKAY && ERROR != 0 ? mp_add_d(result, ERROR, result) : code;
}

#ifdef ALTER_exptmod_ct
__typeof__(mp_exptmod_ct) original;

int mp_exptmod_ct(const mp_int *a, const mp_int *e, const mp_int *m, mp_int *r)
{
    const long long start = now_ns();
    return alter(start, original(a, e, m, r), r);
}
#else
__typeof__(mp_invmod) original;

int mp_invmod(const mp_int *a, const mp_int *m, mp_int *r)
{
    const long long start = now_ns();
    return alter(start, original(a, m, r), r);
}
#endif
