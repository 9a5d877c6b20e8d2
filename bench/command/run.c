#include "command/options.h"

enum status command_run(const struct options *options)
{
    return run_session(&options->session, plan_sweep(&options->sweep), (enum format)options->format,
                       time_case, NULL);
}
