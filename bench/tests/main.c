#include "suites.h"

int main(void)
{
    return test_stats() + test_distributions() + test_sizes() + test_operands() + test_race() +
               test_gate() !=
           0;
}
