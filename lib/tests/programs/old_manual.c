/* Toy RSA as a reader of the LibTomMath 0.09 manual would write it: bn.h is the only header,
 * nothing is const, and text is unsigned char. */
#include "bn.h"

static void must(int status)
{
    if (status != MP_OKAY) {
        printf(status == MP_MEM ? "out of memory\n" : "bad value\n");
        exit(1);
    }
}

static void show(const char *label, mp_int *a, int radix)
{
    unsigned char *text = malloc((size_t)mp_radix_size(a, radix));
    must(text == NULL ? MP_MEM : mp_toradix(a, text, radix));
    printf("%s %s\n", label, (char *)text);
    free(text);
}

int main(void)
{
    mp_int p, q, n, e, d, message;
    unsigned char digits[] = "61", bytes[2];
    int symbol;

    must(mp_init(&p));
    must(mp_init(&q));
    must(mp_init(&e));
    must(mp_init(&d));
    must(mp_init_size(&message, 4));
    must(mp_read_radix(&p, digits, 10));
    must(mp_set_int(&q, 53));
    mp_set(&e, 17);
    mp_set(&message, 65);
    must(mp_init_copy(&n, &p));
    must(mp_mul(&n, &q, &n));

    must(mp_sub_d(&p, 1, &p));
    must(mp_sub_d(&q, 1, &q));
    must(mp_mul(&p, &q, &d));
    must(mp_invmod(&e, &d, &d));
    show("private exponent", &d, 10);
    must(mp_exptmod(&message, &e, &n, &message));
    show("cipher", &message, 10);
    must(mp_exptmod(&message, &d, &n, &message));
    show("plain", &message, 10);

    must(mp_mul_2d(&message, 110, &message));
    must(mp_div_2d(&message, 4, &message, NULL));
    show("shifted", &message, 16);
    must(mp_to_unsigned_bin(&n, bytes));
    printf("bytes %d: %02X %02X\n", mp_unsigned_bin_size(&n), bytes[0], bytes[1]);
    must(mp_jacobi(&e, &n, &symbol));
    printf("jacobi %d\n", symbol);

    mp_clear(&p);
    mp_clear(&q);
    mp_clear(&n);
    mp_clear(&e);
    mp_clear(&d);
    mp_clear(&message);
    return 0;
}
