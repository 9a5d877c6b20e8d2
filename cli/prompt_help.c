#include "prompt_help.h"

#include "functions.h"
#include "help.h"
#include "nearest.h"
#include "report.h"

void help_overview(void)
{
    fputs("Examples       p = 2^127 - 1;  f(x) = x^2 + 1;  3^-1 * f(5) mod p;  _ + 1\n"
          "Congruences    3 * 7 == 1 (mod 20)\n"
          "Numbers        255  1_000  1e9  0xff  0o377  0b1010  36#zz  16#\"00:c3 a1\"\n"
          "Operators      ^  - + ! ~  * / %  + -  << >>  &  |  mod  == < ...  &&  ||  ?:",
          stdout);
    print_function_names();
    puts("'help NAME' describes a function. Ctrl-C ends a calculation; Ctrl-D leaves.");
}

void help_on(const Session *session, const char *name)
{
    const Function *function = function_find(name), *nearest = function_nearest(name);
    const char *definition = session_definition(session, name);
    if (definition != NULL) {
        puts(definition);
    } else if (function != NULL) {
        printf("%s(%s)\n  %s\n", function->name, function->parameters, function->summary);
    } else if (nearest != NULL) {
        report(STATUS_SYNTAX, "no function '%.*s'; did you mean '%s'?", QUOTED_LENGTH, name,
               nearest->name);
    } else {
        report(STATUS_SYNTAX, "no function '%.*s'; 'help' lists them, and the operators",
               QUOTED_LENGTH, name);
    }
}
