#include "base/scratch.h"

#include "base/memory.h"

mp_digit *scratch_open(scratch *s, uint64_t count)
{
    if (count > (SIZE_MAX - LINE_BYTES) / sizeof(mp_digit)) {
        return NULL;
    }
    s->size = (size_t)count * sizeof(mp_digit) + LINE_BYTES;
    s->block = s->size <= sizeof s->stack ? s->stack : memory_allocate(s->size);
    if (s->block == NULL) {
        return NULL;
    }
    mp_digit *digits = line_align(s->block);
#ifdef TMATH_DEBUG
    /* Nothing may count on zeros here, or write to the guard digit past the end. */
    for (size_t i = 0; i <= count; i++) {
        digits[i] = MP_DIGIT_MAX / 3;
    }
#endif
    return digits;
}

void scratch_close(scratch *s)
{
    const mp_digit *digits = line_align(s->block);
    CHECK(digits[(s->size - LINE_BYTES) / sizeof(mp_digit)] == MP_DIGIT_MAX / 3);
    if (s->block == s->stack) {
        memory_wipe(s->block, s->size);
    } else {
        memory_release(s->block, s->size);
    }
}
