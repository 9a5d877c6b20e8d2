#include "commands.h"

enum status command_count(const struct options *options)
{
    (void)options;
    return STATUS_TROUBLE;
}
