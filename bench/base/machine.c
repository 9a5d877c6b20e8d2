#include "base/machine.h"

#include <linux/perf_event.h>
#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "base/common.h"
#include "base/phrase.h"

#if defined(__x86_64__) || defined(__i386__)
#define OTHER_COUNTER "tsc"
#define READ_OTHER_COUNTER() __builtin_ia32_rdtsc()
#else
#define OTHER_COUNTER ""
#define READ_OTHER_COUNTER() 0
#endif

#define QUOTED(token) #token
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)
#ifdef __clang__
const char compiler_name[] =
    "clang " DOTTED(__clang_major__, __clang_minor__, __clang_patchlevel__);
#else
const char compiler_name[] = "gcc " DOTTED(__GNUC__, __GNUC_MINOR__, __GNUC_PATCHLEVEL__);
#endif

static int core_counter = -1;

static uint64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

uint64_t now_ns(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

uint64_t processor_ns(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void open_cycle_counter(void)
{
    struct perf_event_attr event = {
        .type = PERF_TYPE_HARDWARE,
        .size = sizeof event,
        .config = PERF_COUNT_HW_CPU_CYCLES,
        .pinned = 1, /* never shares the hardware, so it needs no scaling */
        .exclude_kernel = 1,
        .exclude_hv = 1,
    };
    core_counter = (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
    /* Some virtual machines offer a counter that stands still. */
    if (core_counter >= 0 && read_cycles() == 0) {
        close(core_counter);
        core_counter = -1;
    }
}

const char *cycle_counter_name(void)
{
    return core_counter >= 0 ? "core" : OTHER_COUNTER;
}

uint64_t read_cycles(void)
{
    if (core_counter < 0) {
        return READ_OTHER_COUNTER();
    }
    uint64_t cycles;
    return read(core_counter, &cycles, sizeof cycles) == (ssize_t)sizeof cycles ? cycles : 0;
}

enum { CPU_FIELD_SIZE = 128 };

static bool read_cpu_field(const char *key, char value[CPU_FIELD_SIZE])
{
    FILE *info = fopen("/proc/cpuinfo", "r");
    if (info == NULL) {
        check_memory();
        return false;
    }
    char line[256];
    bool found = false;
    while (!found && fgets(line, sizeof line, info) != NULL) {
        found = strncmp(line, key, strlen(key)) == 0 &&
                sscanf(line + strlen(key), " : %127[^\n]", value) == 1;
    }
    fclose(info);
    return found;
}

const char *describe_cpu(void)
{
    char name[CPU_FIELD_SIZE], family[CPU_FIELD_SIZE], model[CPU_FIELD_SIZE];
    if (!read_cpu_field("model name", name)) {
        struct utsname system;
        snprintf(name, sizeof name, "%s", uname(&system) == 0 ? system.machine : "unknown");
    }
    if (read_cpu_field("cpu family", family) && read_cpu_field("model", model)) {
        return phrase("%s (family %s model %s)", name, family, model);
    }
    if (read_cpu_field("CPU implementer", family) && read_cpu_field("CPU part", model)) {
        return phrase("%s (implementer %s part %s)", name, family, model);
    }
    return copy_phrase(name);
}

bool pin_to_cpu(size_t cpu)
{
    cpu_set_t set;
    CPU_ZERO(&set);
    CPU_SET(cpu, &set);
    return sched_setaffinity(0, sizeof set, &set) == 0;
}

struct thread_use read_thread_use(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_THREAD, &usage);
    return (struct thread_use){processor_ns(), usage.ru_nvcsw, usage.ru_nivcsw};
}
