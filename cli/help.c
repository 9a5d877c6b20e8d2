#include "help.h"

#include "functions.h"

#include <stdio.h>
#include <string.h>

enum { HELP_WIDTH = 79, HEADING_WIDTH = 14 };

void print_function_names(void)
{
    const char *group = "";
    size_t column = 0;
    for (const Function *function = functions; function->name != NULL; function++) {
        const size_t width = 1 + strlen(function->name);
        const bool new_group = strcmp(function->group, group) != 0;
        if (new_group || column + width > HELP_WIDTH) {
            group = function->group;
            printf("\n%-*s", HEADING_WIDTH, new_group ? group : "");
            column = HEADING_WIDTH;
        }
        printf(" %s", function->name);
        column += width;
    }
    putchar('\n');
}

void print_help(void)
{
    fputs("tmcalc 'exptmod(4, 13, 497)'    445   (or: tmcalc exptmod 4 13 497)\n"
          "tmcalc -o 16 '2^64 - 1'         0xffffffffffffffff\n"
          "tmcalc 'p = 7; 3^-1 mod p'      5     (a congruence: 3*7 == 1 (mod 20))\n"
          "tmcalc -q 'isprime(read(\"p.txt\", 16))' && echo prime\n"
          "Usage: tmcalc [OPTION]... [PROGRAM]...   With no program, reads standard input.\n"
          "  -f FILE     run a file                 -q            just a status: 1 for a 0\n"
          "  -i R, -o R  read, print radix 2 to 64  --bare        no prefix or quotes\n"
          "  --upper     upper-case digits          --pad N       at least N digits\n"
          "  --time      time each statement        --keep-going  go on after an error\n"
          "  --seed N    repeatable random numbers  --max-bits N  size limit (268435456)\n"
          "  -h, --help  this; more in man tmcalc   --version     release and kernel\n"
          "Numbers        1_000 1e9 0xff 0o7 0b1 36#zz 16#\"00:c3\" (radix 64 is not Base64)\n"
          "Operators      ^  - + ! ~  * / %  + -  << >>  &  |  mod  == < ...  &&  ||  ?:",
          stdout);
    print_function_names();
    puts("Exit status    1 false, 2 usage or syntax, 3 no such value, 4 a limit or I/O");
}

void print_version(void)
{
    printf("tmcalc %s (kernel: %s)\n", mp_version(), mp_kernel_name(mp_get_kernel()));
}
