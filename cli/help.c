#include "help.h"

#include "functions.h"

#include <stdio.h>
#include <string.h>

enum { HELP_WIDTH = 79, HEADING_WIDTH = 14 };

static void print_functions(void)
{
    const char *group = NULL;
    size_t column = 0;
    for (const Function *function = functions; function->name != NULL; function++) {
        const size_t width = strlen(function->name) + strlen(function->parameters) + strlen(" ()");
        const bool new_group = function->group != group;
        if (new_group || column + width > HELP_WIDTH) {
            group = function->group;
            printf("\n%-*s", HEADING_WIDTH, new_group ? group : "");
            column = HEADING_WIDTH;
        }
        printf(" %s(%s)", function->name, function->parameters);
        column += width;
    }
    putchar('\n');
}

void print_help(void)
{
    fputs("Usage: tmcalc [OPTION]... [PROGRAM... | FUNCTION ARGUMENT... | -f FILE]\n"
          "  tmcalc 'exptmod(4, 13, 497)'    445\n"
          "  tmcalc exptmod 4 13 497         445\n"
          "  tmcalc -o 16 '2^64 - 1'         0xffffffffffffffff\n"
          "An exact integer calculator. With no program, it reads standard input.\n"
          "\n"
          "  -f FILE        run a file\n"
          "  -i R, -o R     read, print numbers in radix R, from 2 to 64\n"
          "  --max-bits N   refuse a value of more than N bits (default 268435456)\n"
          "  -h, --help     this text; --version names the release and the kernel in use\n"
          "\n"
          "Numbers        255  1_000  1e9  0xff  0o377  0b1010  36#zz\n"
          "Operators      ^ **,  unary - +,  * / %,  + -,  << >>,  == != < <= > >=",
          stdout);
    print_functions();
    puts("Exit status    2 usage or syntax, 3 no such value, 4 a limit, input or output");
}

void print_version(void)
{
    printf("tmcalc %s (kernel: %s)\n", mp_version(), mp_kernel_name(mp_get_kernel()));
}
