/* The adapter behind which each library races, and the table of them. */
#ifndef BENCH_LIBRARY_H
#define BENCH_LIBRARY_H

#include "cases.h"

/* What a call computed. Parts that its operation does not yield are zero or empty. */
struct answer {
    mpz_t result, remainder;
    int symbol;
    const char *text; /* owned by the workspace */
};

/* One way in which a library does one operation. */
struct call {
    enum op op;
    enum race race;
    const char *algo;
    /* The timed work; false if the library reports an error. */
    bool (*run)(void *workspace);
    /* It is shown as absent for an even modulus. */
    bool needs_odd_modulus;
    /* For a specialist: whether it enters the case at all. NULL for always. */
    bool (*enters)(const struct bench_case *bench_case);
};

struct library {
    const char *name;
    const char *(*version)(void);
    /* A workspace holds one operand set in the library's own form, room for the results, and
     * whatever the race allows to be prepared. */
    void *(*load)(const struct operands *operands, const struct bench_case *bench_case);
    void (*unload)(void *workspace);
    void (*read_answer)(const void *workspace, struct answer *answer);
    /* For a library with kernels, else NULL. False if that kernel cannot be had. */
    bool (*use_kernel)(size_t kernel);
    const struct call *calls;
    size_t call_count;
};

enum { LIBRARY_COUNT = 3 };

extern const struct library tmath_library, gmp_library, openssl_library;
extern const struct library *const libraries[LIBRARY_COUNT];

/* Whether any library does `op` in `race`. */
bool race_exists(enum op op, enum race race);
/* A new array of *size bytes: the magnitude, big-endian. */
unsigned char *export_bytes(const mpz_t number, size_t *size);
void import_bytes(mpz_t number, const unsigned char *bytes, size_t size, bool negative);

#endif
