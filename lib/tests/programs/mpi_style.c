/* A program for MPI with its #include changed: mp_err, char buffers, and MPI's own names. */
#include "bn.h"

enum { A, B, G, X, Y, COUNT };

static void check(mp_err result)
{
    if (result != MP_OKAY) {
        fprintf(stderr, "%s\n", mp_strerror(result));
        exit(result == MP_RANGE ? 2 : 1);
    }
}

int main(void)
{
    mp_int n[COUNT];
    char text[COUNT][16], raw[8];

    check(mp_init_array(n, COUNT));
    check(mp_read_radix(&n[A], "240", 10));
    mp_set(&n[B], 46);
    check(mp_xgcd(&n[A], &n[B], &n[G], &n[X], &n[Y]));
    for (int i = 0; i < COUNT; i++) {
        check(mp_todecimal(&n[i], text[i]));
    }
    printf("%s = %s * %s + %s * %s\n", text[G], text[A], text[X], text[B], text[Y]);

    check(mp_read_raw(&n[A], "\1\1\54", 3));
    check(mp_tobinary(&n[A], text[0]));
    check(mp_tooctal(&n[A], text[1]));
    check(mp_todecimal(&n[A], text[2]));
    check(mp_tohex(&n[A], text[3]));
    printf("%s %s %s %s\n", text[0], text[1], text[2], text[3]);

    check(mp_toraw(&n[A], raw));
    printf("raw %d: %d %d %d\n", mp_raw_size(&n[A]), raw[0], raw[1], raw[2]);
    check(mp_tomag(&n[A], raw));
    check(mp_read_mag(&n[B], raw, mp_mag_size(&n[A])));
    check(mp_todecimal(&n[B], text[0]));
    printf("magnitude %d: %s\n", mp_mag_size(&n[A]), text[0]);

    check(mp_2expt(&n[X], DIGIT_BIT));
    check(mp_sub_d(&n[X], 1, &n[X]));
    printf("fields %d %d %d\n", USED(&n[X]), DIGIT(&n[X], 0) == MP_MASK, SIGN(&n[A]) == MP_NEG);

    mp_clear_array(n, COUNT);
    return 0;
}
