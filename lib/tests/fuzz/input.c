#include "input.h"

#include "../tuning.h"

struct fuzz_input input;

typedef enum { PIECE_LITERAL, PIECE_ZEROS, PIECE_ONES, PIECE_RANDOM, PIECE_KINDS } piece_kind;

size_t take_choice(size_t count)
{
    if (input.size == 0) {
        return 0;
    }
    input.size--;
    return *input.bytes++ % count;
}

bool begin_input(const uint8_t *data, size_t size)
{
    input = (struct fuzz_input){data, size};
    mp_cap_kernel((mp_kernel)take_choice(KERNEL_COUNT));
    const bool real_thresholds = take_choice(2) == 0;
    const size_t seed = take_choice(256);
    gmp_randseed_ui(generator, seed << 8 | take_choice(256));
    if (real_thresholds) {
        restore_thresholds();
    } else {
        draw_thresholds();
    }
    return real_thresholds;
}

/* Appends a piece below x. A run is counted in bits, digits or dozens of digits, so that a short
 * input makes a long number. */
static void append_piece(mpz_ptr x, mpz_ptr piece, size_t most_bits)
{
    static const size_t units[] = {1, 8, MP_DIGIT_BIT, 12 * MP_DIGIT_BIT};
    const size_t tag = take_choice(PIECE_KINDS * COUNT(units));
    const piece_kind kind = (piece_kind)(tag % PIECE_KINDS);
    size_t bits = kind == PIECE_LITERAL ? 8 * (1 + take_choice(2 * sizeof(uint64_t)))
                                        : units[tag / PIECE_KINDS] * take_choice(128);
    bits = min_size(bits, most_bits);
    mpz_set_ui(piece, 0);
    if (kind == PIECE_ONES) {
        set_all_ones(piece, bits);
    } else if (kind == PIECE_RANDOM) {
        random_natural(piece, bits);
    }
    for (size_t i = 0; kind == PIECE_LITERAL && i < bits / 8; i++) {
        mpz_mul_2exp(piece, piece, 8);
        mpz_add_ui(piece, piece, take_choice(256));
    }
    mpz_mul_2exp(x, x, bits);
    mpz_add(x, x, piece);
}

void take_number(mpz_ptr x, size_t most_bytes)
{
    const size_t head = take_choice(32);
    mpz_t piece;
    mpz_init(piece);
    mpz_set_ui(x, 0);
    for (size_t i = 0; i <= head % 8; i++) {
        append_piece(x, piece, 8 * most_bytes - bits_of(x));
    }
    mpz_clear(piece);
    if (head / 8 == 3) {
        mpz_neg(x, x);
    }
}
