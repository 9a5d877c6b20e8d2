#include "count/callgrind.h"

#include <err.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/common.h"

/* What Valgrind and the loader need. Any other variable, such as GLIBC_TUNABLES, LD_PRELOAD or
 * OPENSSL_ia32cap, could only make one runner's counts differ from another's. */
static const char *const kept_variables[] = {"PATH", "TMPDIR", "LD_LIBRARY_PATH", "VALGRIND_LIB"};

/* Returns 0 or an error number. The dumps go to standard output, a file in memory, so there is
 * nothing to clear away, and no path in which callgrind would expand a %. */
static int spawn_valgrind(struct callgrind *callgrind, int socket)
{
    char *environment[COUNT_OF(kept_variables) + 2] = {format_text("%s=1", WORKER_VARIABLE)};
    size_t count = 1;
    for (size_t i = 0; i < COUNT_OF(kept_variables); i++) {
        const char *value = getenv(kept_variables[i]);
        if (value != NULL) {
            environment[count++] = format_text("%s=%s", kept_variables[i], value);
        }
    }
    char *program = realpath("/proc/self/exe", NULL);
    if (program == NULL) {
        err(STATUS_TROUBLE, "cannot find this program for Valgrind: /proc/self/exe");
    }
    char *arguments[] = {
        (char[]){"valgrind"},
        (char[]){"--command-line-only=yes"},
        (char[]){"--tool=callgrind"},
        (char[]){"--quiet"},
        (char[]){"--vgdb=no"},
        (char[]){"--dump-before=" DUMP_FUNCTION},
        (char[]){"--combine-dumps=yes"},
        (char[]){"--callgrind-out-file=/proc/self/fd/1"},
        program,
        (char[]){"count"},
        NULL,
    };
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, fileno(callgrind->dumps), STDOUT_FILENO) != 0) {
        err(STATUS_TROUBLE, "cannot start Valgrind");
    }
    int error =
        posix_spawnp(&callgrind->process, arguments[0], &actions, NULL, arguments, environment);
    posix_spawn_file_actions_destroy(&actions);
    free(program);
    for (size_t i = 0; i < count; i++) {
        free(environment[i]);
    }
    return error;
}

static bool receive(const struct callgrind *callgrind, struct count_reply *reply)
{
    return recv(callgrind->socket, reply, sizeof *reply, 0) == (ssize_t)sizeof *reply;
}

void callgrind_start(struct callgrind *callgrind)
{
    int ends[2];
    callgrind->dumps = fdopen(memfd_create("callgrind", MFD_CLOEXEC), "r");
    if (callgrind->dumps == NULL ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        err(STATUS_TROUBLE, "cannot start Valgrind");
    }
    callgrind->socket = ends[0];
    int error = spawn_valgrind(callgrind, ends[1]);
    close(ends[1]);
    if (error != 0) {
        errx(STATUS_TROUBLE,
             "count needs Valgrind (%s); on Debian and Ubuntu: apt-get install valgrind",
             strerror(error));
    }
    if (!receive(callgrind, &(struct count_reply){0})) {
        errx(STATUS_TROUBLE,
             "Valgrind cannot run this tmbench; it needs a build without sanitizers and, before "
             "Valgrind 3.20, clang's -gdwarf-4");
    }
}

void callgrind_stop(struct callgrind *callgrind)
{
    close(callgrind->socket);
    waitpid(callgrind->process, NULL, 0);
    fclose(callgrind->dumps);
}

/* Takes the dumps out of the file. False unless they are those of exactly one request. */
static bool take_totals(FILE *dumps, double totals[DUMP_COUNT])
{
    static const char key[] = "totals: ";
    char *line = NULL;
    size_t size = 0, count = 0;
    rewind(dumps);
    while (getline(&line, &size, dumps) >= 0) {
        if (strncmp(line, key, strlen(key)) == 0 && count++ < DUMP_COUNT) {
            totals[count - 1] = strtod(line + strlen(key), NULL);
        }
    }
    free(line);
    return ftruncate(fileno(dumps), 0) == 0 && count == DUMP_COUNT;
}

struct count_reply callgrind_count(struct callgrind *callgrind, const struct count_request *request,
                                   double *instructions)
{
    struct count_reply reply;
    if (send(callgrind->socket, request, sizeof *request, MSG_NOSIGNAL) < 0 ||
        !receive(callgrind, &reply)) {
        return (struct count_reply){.outcome = COUNT_FAILED};
    }
    double totals[DUMP_COUNT] = {0};
    bool is_whole = take_totals(callgrind->dumps, totals);
    *instructions = (totals[DUMP_CALLS] - totals[DUMP_IDLE]) / OPERAND_SETS;
    if (reply.outcome == COUNT_DONE && !(is_whole && *instructions > 0)) {
        reply.outcome = COUNT_FAILED;
    }
    return reply;
}
