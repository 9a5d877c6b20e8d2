/* The adapter behind which each library races, and the table of them. */
#ifndef BENCH_RACE_LIBRARY_H
#define BENCH_RACE_LIBRARY_H

#include <tmath.h>

#include "race/cases.h"
#include "race/tmath_api.h"

/* What a call computed. Parts that its operation does not yield are zero or empty. */
struct answer {
    mpz_t result, remainder;
    int symbol;
    const char *numeral; /* owned by the workspace */
};

enum { ALGORITHM_COUNT = MP_ALGORITHM_PIPPENGER + 1, MAX_WINDOW = 30 };

/* An algorithm of tmath and its window, where 0 leaves the choice to the library. */
struct method {
    mp_algorithm algorithm;
    int window;
};

/* What an exponentiation of tmath did. */
struct tally {
    struct method method;
    double squarings, multiplications;
};

/* Which of the user's methods a call stands for. */
enum methods {
    METHODS_NONE,    /* it enters whatever they are */
    METHODS_AUTO,    /* the library's own choice */
    METHODS_EXPLICIT /* every other one, each as a contender named after its algorithm */
};

/* One way in which a library does one operation. */
struct call {
    enum op op;
    enum race race;
    const char *algo;
    /* The timed work; false if the library reports an error, with errno ENOMEM if that is why. */
    bool (*run)(void *workspace);
    enum methods methods;
    /* For tmath: the set of extra functions without which a build is absent. */
    unsigned needs;
    /* It is shown as absent for an even modulus. */
    bool needs_odd_modulus;
    /* It is a contender once for each of the user's thread counts. */
    bool takes_threads;
    /* For a specialist: whether it enters the case at all. NULL for always. */
    bool (*enters)(const struct bench_case *bench_case);
    /* If not NULL: untimed work of this call alone. Returns why it is absent, or NULL. */
    const char *(*prepare)(void *workspace, const struct bench_case *bench_case);
    /* If not NULL: the work of `run` once more, counted. */
    bool (*count)(void *workspace, struct tally *tally);
};

/* What a workspace is loaded with. All that it points to lasts as long as the workspace is used. */
struct load {
    const struct operands *operands;
    const struct bench_case *bench_case;
    struct method method;
    /* NULL, or the library's first workspace for these operands. It lends its bases and exponents,
     * which may be many. */
    const void *lender;
    int threads;                 /* 0 unless the call takes_threads */
    const struct tmath_api *api; /* the library's */
};

struct library {
    const char *name;
    const char *(*version)(void);
    /* A workspace holds one operand set in the library's own form, room for the results, and
     * whatever the race allows to be prepared. */
    void *(*load)(const struct load *load);
    void (*unload)(void *workspace);
    /* `item` is 0 outside a batch. */
    void (*read_answer)(const void *workspace, size_t item, struct answer *answer);
    /* For a library with kernels, else NULL. False if that kernel cannot be had. */
    bool (*use_kernel)(const struct library *library, size_t kernel);
    const struct call *calls;
    size_t call_count;
    const struct tmath_api *api; /* NULL for a rival */
    const char *origin;          /* the file that it was loaded from, or NULL */
};

enum { TMATH_INDEX = 0, OPENSSL_INDEX = 2, LIBRARY_COUNT = 3 };

extern const struct library tmath_library, gmp_library, openssl_library;
extern const struct library *const libraries[LIBRARY_COUNT];

name_at library_name, kernel_name, algorithm_name;

/* From now on, a lack of memory in GMP ends the program like any other. */
void keep_gmp_from_aborting(void);
/* Whether tmath stops before it has worked through the exponents. */
bool tmath_exits_early(const struct operands *operands);
/* Whether the rivals' constant-time calls enter a multi-exponentiation. Their fixed-size code can
 * win at the sizes of keys; beyond those they would only prolong the slowest cases. */
bool has_key_size(const struct bench_case *bench_case);
bool same_answer(const struct answer *a, const struct answer *b);
/* Whether any library does `op` in `race`. */
bool race_exists(enum op op, enum race race);
/* A new array of *size bytes: the magnitude, big-endian. */
unsigned char *export_bytes(const mpz_t number, size_t *size);
void import_bytes(mpz_t number, const unsigned char *bytes, size_t size, bool negative);

#endif
