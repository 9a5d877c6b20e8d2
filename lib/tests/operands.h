/* The operands of the call under test, and the ways to choose them from a signature's letters. */
#ifndef TESTS_OPERANDS_H
#define TESTS_OPERANDS_H

#include "function.h"

extern mpz_t operand[MAX_OPERANDS];

size_t operand_count(const function *f);
/* Whether operand i is passed as an mp_int. */
bool is_integer_operand(const function *f, size_t i);
bool reaches_ring(const function *f);

/* Random operands: the first of `first_bits` bits and the rest of `other_bits`, as far as their
 * kinds have a size. */
void draw_operands(const function *f, size_t first_bits, size_t other_bits);
/* Makes the first operand nearly a multiple or a power of the last, or gives them a factor in
 * common: coincidences that random numbers never show. */
void relate_operands(const function *f);

/* Each of these sets the operands to combination number `index`, or returns false past the last.
 * Every combination of values in [-radius, radius]: */
bool small_operands(const function *f, size_t index, size_t radius);
/* Every combination of numbers of either sign whose `digits` digits are each 0, 1, half the base
 * or the largest: */
bool corner_operands(const function *f, size_t index, size_t digits);

#endif
