/* Reads the threshold file, and stops the build if it is damaged or inconsistent.
 *
 * A format number stands for a set of names. To add a threshold, raise NEWEST_FORMAT, and give the
 * new name a value here for the files of earlier formats, which users keep. */
#include "kernel/thresholds.h"

#ifndef TMATH_THRESHOLDS
#define TMATH_THRESHOLDS "kernel/thresholds.def"
#endif

#define NEWEST_FORMAT 1

/* The checks need C11. An older compiler, given the amalgamation, takes the file on trust. */
#if __STDC_VERSION__ >= 201112L
#define REQUIRE(condition, cause) _Static_assert(condition, "threshold file: " cause);
#define IS_WHOLE(x) _Generic((x), int : 1, long : 1, long long : 1, default : 0)
#define WHOLE(x) _Generic((x), int : (x), long : (x), long long : (x), default : 0)
#else
#define REQUIRE(condition, cause)
#define IS_WHOLE(x) 1
#define WHOLE(x) (x)
#endif

/* ---- First reading: each line alone. Its values become constants. ---- */

#define DECIMAL_PLACES(x)                                                                          \
    (1 + ((x) > 9) + ((x) > 99) + ((x) > 999) + ((x) > 9999) + ((x) > 99999) + ((x) > 999999) +    \
     ((x) > 9999999) + ((x) > 99999999) + ((x) > 999999999))
#define IS_IN_RANGE(x) (IS_WHOLE(x) && WHOLE(x) >= 0 && WHOLE(x) <= NEVER)

/* A number with a leading zero, which C reads as octal, is longer than its value in decimal. */
#define READ_VALUE(kernel, name, x)                                                                \
    REQUIRE(IS_WHOLE(x), #name " (" #kernel ") is not a whole number")                             \
    REQUIRE(WHOLE(x) >= 0, #name " (" #kernel ") is negative")                                     \
    REQUIRE(WHOLE(x) <= NEVER, #name " (" #kernel ") is too large; the most is NEVER")             \
    REQUIRE(!IS_IN_RANGE(x) || sizeof #x - 1 == DECIMAL_PLACES(WHOLE(x)),                          \
            #name " (" #kernel ") has a leading zero, or more than decimal digits")                \
    enum { kernel##_##name = IS_IN_RANGE(x) ? (int)WHOLE(x) : NEVER };

#define THRESHOLDS_FORMAT(number)                                                                  \
    REQUIRE((number) <= NEWEST_FORMAT, "format " #number " is newer than this release")            \
    REQUIRE((number) >= 1, "there is no format " #number)
#define THRESHOLD(name, for_portable, for_adx, for_ifma)                                           \
    enum { repeated_threshold_##name };                                                            \
    READ_VALUE(portable, name, for_portable)                                                       \
    READ_VALUE(adx, name, for_adx)                                                                 \
    READ_VALUE(ifma, name, for_ifma)
#define THRESHOLDS_END
#include TMATH_THRESHOLDS
#undef THRESHOLDS_FORMAT
#undef THRESHOLD
#undef THRESHOLDS_END

/* ---- Second reading: which lines there are, as bits. ---- */

#define NUMBER_LINE(name, least) known_threshold_##name,
enum { FORMAT_LINE, END_LINE, EACH_THRESHOLD(NUMBER_LINE) LINE_COUNT };
REQUIRE(LINE_COUNT < 32, "each line needs a bit of an int")

#define THRESHOLDS_FORMAT(number) | 1 << FORMAT_LINE
#define THRESHOLD(name, ...) | 1 << known_threshold_##name
#define THRESHOLDS_END | 1 << END_LINE
enum {
    LINES = 0
#include TMATH_THRESHOLDS
};

#define HAS(line) ((LINES >> (line)) % 2 != 0)
REQUIRE(LINES != 0, "it is empty")
REQUIRE(LINES == 0 || HAS(FORMAT_LINE), "THRESHOLDS_FORMAT is missing")
REQUIRE(LINES == 0 || HAS(END_LINE), "it is truncated: THRESHOLDS_END is missing")
#define REQUIRE_LINE(name, least)                                                                  \
    REQUIRE(!HAS(END_LINE) || HAS(known_threshold_##name), #name " is missing")
EACH_THRESHOLD(REQUIRE_LINE)

/* ---- The values together ---- */

#define REQUIRE_LEAST(name, least)                                                                 \
    REQUIRE(portable_##name >= (least) && adx_##name >= (least) && ifma_##name >= (least),         \
            #name " is below its least value, " #least)
EACH_THRESHOLD(REQUIRE_LEAST)

#define REQUIRE_ORDER(first, second)                                                               \
    REQUIRE(portable_##first <= (int)portable_##second && adx_##first <= (int)adx_##second &&      \
                ifma_##first <= (int)ifma_##second,                                                \
            #second " is below " #first)
REQUIRE_ORDER(div_recursive, div_newton)
REQUIRE_ORDER(montgomery52, brief_montgomery52)

#define INITIALISE(name, least)                                                                    \
    [MP_KERNEL_PORTABLE].name = portable_##name, [MP_KERNEL_ADX].name = adx_##name,                \
    [MP_KERNEL_IFMA].name = ifma_##name,
thresholds kernel_thresholds[KERNEL_COUNT] = {EACH_THRESHOLD(INITIALISE)};
