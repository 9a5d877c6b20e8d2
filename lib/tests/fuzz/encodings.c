/* Fuzzes radix and binary input against GMP. After its settings and a radix, an input is read as
 * text, as places of that radix, and as binary with and without a sign. Each number that comes of
 * this is written in every form, into a block of exactly the stated size, and read back. */
#include "input.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RADIX = 64, MAX_CASELESS_RADIX = 36, UNTOUCHED = -77 };

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

static bool is_radix(int radix)
{
    return radix >= 2 && radix <= MAX_RADIX;
}

static void *allocate(size_t size)
{
    void *block = malloc(size > 0 ? size : 1);
    expect(block != NULL, "out of memory");
    return block;
}

/* Reads text by the manual's rule, a place at a time. mpz_set_str would not do: it stops at radix
 * 62, and skips inner spaces. */
static bool parse(mpz_ptr x, const char *text, int radix)
{
    const bool negative = *text == '-';
    const char *places = text + negative;
    const size_t count = strcspn(places, " \t\n\v\f\r");
    if (!is_radix(radix) || count == 0 || places[count + strspn(places + count, " \t\n\v\f\r")]) {
        return false;
    }
    mpz_set_ui(x, 0);
    for (size_t i = 0; i < count; i++) {
        const int letter = (unsigned char)places[i];
        const char *found =
            memchr(alphabet, radix <= MAX_CASELESS_RADIX ? toupper(letter) : letter, (size_t)radix);
        if (found == NULL) {
            return false;
        }
        mpz_mul_ui(x, x, (unsigned long)radix);
        mpz_add_ui(x, x, (unsigned long)(found - alphabet));
    }
    if (negative) {
        mpz_neg(x, x);
    }
    return true;
}

static void check_text_output(const mp_int *a, mpz_srcptr x, int radix, mp_int *again)
{
    const int size = mp_radix_size(a, radix);
    expect(is_radix(radix) ? size >= 2 : size == MP_VAL, "mp_radix_size gives %d", size);
    if (!is_radix(radix)) {
        return;
    }
    char *text = allocate((size_t)size);
    expect(mp_toradix(a, text, radix) == MP_OKAY && strlen(text) + 1 == (size_t)size,
           "mp_toradix does not write %d bytes", size);
    const char *places = text + (mpz_sgn(x) < 0);
    mpz_t meant;
    mpz_init(meant);
    expect(parse(meant, text, radix) && mpz_cmp(meant, x) == 0 &&
               (*places != '0' || strcmp(text, "0") == 0),
           "%#Zx is written as %s in radix %d", x, text, radix);
    mpz_clear(meant);
    expect(mp_read_radix(again, text, radix) == MP_OKAY, "%s does not read back", text);
    expect_integer("text that was read back", again, x);
    free(text);
}

static void check_binary_output(const mp_int *a, mpz_srcptr x, mp_int *again)
{
    const size_t size = (bits_of(x) + 7) / 8;
    expect(mp_unsigned_bin_size(a) == (int)size && mp_signed_bin_size(a) == (int)size + 1,
           "the binary size of %#Zx is wrong", x);
    unsigned char *due = allocate(size + 1), *with_sign = allocate(size + 1);
    unsigned char *without = allocate(size);
    due[0] = mpz_sgn(x) < 0;
    mpz_export(due + 1, NULL, 1, 1, 0, 0, x);
    expect(mp_to_signed_bin(a, with_sign) == MP_OKAY && memcmp(with_sign, due, size + 1) == 0 &&
               mp_to_unsigned_bin(a, without) == MP_OKAY && memcmp(without, due + 1, size) == 0,
           "the bytes of %#Zx are wrong", x);
    expect(mp_read_signed_bin(again, with_sign, (int)size + 1) == MP_OKAY, "bytes are refused");
    expect_integer("bytes that were read back", again, x);
    free(due);
    free(with_sign);
    free(without);
}

/* Judges a reading into `a`, which held UNTOUCHED and does so again afterwards. */
static void check_reading(int status, mp_int *a, bool valid, mpz_srcptr x, int radix)
{
    expect(status == (valid ? MP_OKAY : MP_VAL), "the status is %d", status);
    if (!valid) {
        expect_small_integer("the integer after an error", a, UNTOUCHED);
        return;
    }
    expect_integer("the number read", a, x);
    mp_int again;
    expect(mp_init(&again) == MP_OKAY, "mp_init failed");
    check_text_output(a, x, radix, &again);
    check_binary_output(a, x, &again);
    mp_clear(&again);
    expect(mp_set_i64(a, UNTOUCHED) == MP_OKAY, "mp_set_i64 failed");
}

static void read_as_text(mp_int *a, mpz_ptr x, int radix)
{
    char *text = strndup((const char *)input.bytes, input.size);
    expect(text != NULL, "out of memory");
    check_reading(mp_read_radix(a, text, radix), a, parse(x, text, radix), x, radix);
    /* A long input is seldom a valid number, so read it again with each character mapped into the
     * radix. */
    if (is_radix(radix)) {
        for (char *place = text; *place != '\0'; place++) {
            *place = alphabet[(unsigned char)(*place - '0') % radix];
        }
        check_reading(mp_read_radix(a, text, radix), a, parse(x, text, radix), x, radix);
    }
    free(text);
}

static void read_as_binary(mp_int *a, mpz_ptr x, int radix)
{
    const int size = (int)input.size;
    mpz_import(x, input.size, 1, 1, 0, 0, input.bytes);
    check_reading(mp_read_unsigned_bin(a, input.bytes, size), a, true, x, radix);
    const bool has_sign = size > 0 && input.bytes[0] <= 1;
    if (has_sign && input.bytes[0] == 1) {
        mpz_clrbit(x, 8 * (input.size - 1));
        mpz_neg(x, x);
    }
    check_reading(mp_read_signed_bin(a, input.bytes, size), a, has_sign, x, radix);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    begin_input(data, size);
    const int radix = (int)take_choice(MAX_RADIX + 3) - 1;
    mpz_t x;
    mpz_init_set_si(x, UNTOUCHED);
    mp_int a;
    init_from(&a, x, 0);
    read_as_text(&a, x, radix);
    read_as_binary(&a, x, radix);
    mp_clear(&a);
    mpz_clear(x);
    return 0;
}
