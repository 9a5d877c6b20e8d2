#include "commands.h"

enum status command_compare(const struct options *options)
{
    (void)options;
    return STATUS_TROUBLE;
}
