#include "base/scratch.h"

#include "base/memory.h"

/* One test build takes all scratch from the allocator, so that any can be refused at any size. */
#if defined(TMATH_DEBUG) && DIGIT_BITS == 16
#define MOST_ON_THE_STACK 0
#else
#define MOST_ON_THE_STACK SCRATCH_STACK_BYTES
#endif

mp_digit *scratch_open(scratch *s, uint64_t count)
{
    if (count > (SIZE_MAX - LINE_BYTES) / sizeof(mp_digit)) {
        return NULL;
    }
    s->size = (size_t)count * sizeof(mp_digit) + LINE_BYTES;
    s->block = s->size <= MOST_ON_THE_STACK ? s->stack : memory_allocate(s->size);
    if (s->block == NULL) {
        return NULL;
    }
    mp_digit *digits = line_align(s->block);
#ifdef TMATH_DEBUG
    /* Test builds fill the digits with a pattern, to expose code that counts on zeros. One more
     * digit past the end is a guard, which scratch_close checks. */
    for (size_t i = 0; i <= count; i++) {
        digits[i] = MP_DIGIT_MAX / 3;
    }
#endif
    FORBID(s->block, s->size);
    PERMIT(digits, s->size - LINE_BYTES);
    return digits;
}

void scratch_close(scratch *s)
{
    const mp_digit *digits = line_align(s->block);
    PERMIT(s->block, s->size);
    CHECK(digits[(s->size - LINE_BYTES) / sizeof(mp_digit)] == MP_DIGIT_MAX / 3);
    if (s->block == s->stack) {
        memory_wipe(s->block, s->size);
    } else {
        memory_release(s->block, s->size);
    }
}
