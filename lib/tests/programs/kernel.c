/* Prints the kernel at the start, the kernel with the program's cap lifted, and 4^13 mod 497.
 * It is C and C++. */
#include <stdio.h>

#include "tmath.h"

int main(void)
{
    const char *at_start = mp_kernel_name(mp_get_kernel());
    const char *uncapped = mp_kernel_name(mp_cap_kernel(MP_KERNEL_IFMA));
    mp_int n[3];
    char text[4];
    if (mp_init_array(n, 3) != MP_OKAY) {
        return 1;
    }
    mp_set(&n[0], 4);
    mp_set(&n[1], 13);
    int failed = mp_set_int(&n[2], 497) != MP_OKAY ||
                 mp_exptmod(&n[0], &n[1], &n[2], &n[0]) != MP_OKAY ||
                 mp_toradix(&n[0], text, 10) != MP_OKAY;
    if (!failed) {
        printf("%s %s %s\n", at_start, uncapped, text);
    }
    mp_clear_array(n, 3);
    return failed;
}
