#include "compare/shared_object.h"

#include <dlfcn.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/common.h"
#include "base/whole_file.h"

enum { MAX_IMAGE_MIB = 256 };

#define QUOTE(symbol) #symbol
#define LINK_NAME(function) QUOTE(function)
#define SYMBOL(name) {LINK_NAME(mp_##name), offsetof(struct tmath_api, name)},

static const struct {
    const char *name;
    size_t offset;
} symbols[] = {TMATH_FUNCTIONS(SYMBOL)};

static void read_image(struct build *build)
{
    FILE *file = fopen(build->path, "rb");
    struct stat status;
    if (file == NULL || fstat(fileno(file), &status) != 0) {
        err(STATUS_TROUBLE, "%s: cannot load", build->path);
    }
    if (!S_ISREG(status.st_mode) || status.st_size > MAX_IMAGE_MIB << 20) {
        errx(STATUS_TROUBLE, "%s: cannot load: expected a libtmath.so of at most %d MiB",
             build->path, MAX_IMAGE_MIB);
    }
    build->image = allocate((size_t)status.st_size + 1, 1);
    build->size = fread(build->image, 1, (size_t)status.st_size, file);
    if (ferror(file)) {
        err(STATUS_TROUBLE, "%s: cannot load", build->path);
    }
    fclose(file);
}

static char *name_copy(const struct build *build)
{
    return format_text("/proc/self/fd/%d", build->descriptor);
}

static void open_copy(struct build *build)
{
    build->descriptor = memfd_create("libtmath.so", MFD_CLOEXEC);
    if (build->descriptor < 0 || !write_all(build->descriptor, build->image, build->size)) {
        err(STATUS_TROUBLE, "%s: cannot make a copy in memory", build->path);
    }
    char *copy = name_copy(build);
    build->handle = dlopen(copy, RTLD_NOW | RTLD_LOCAL);
    if (build->handle == NULL) {
        /* The loader begins with the copy's name, which would tell the user nothing. */
        const char *cause = dlerror();
        size_t length = strlen(copy);
        cause += strncmp(cause, copy, length) == 0 ? length + strlen(": ") : 0;
        free(copy);
        errx(STATUS_TROUBLE, "%s: cannot load: %s", build->path, cause);
    }
    free(copy);
}

void build_load(struct build *build)
{
    open_copy(build);
    build->api.lacking = 0;
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        void *address = dlsym(build->handle, symbols[i].name);
        if (address == NULL && i < EXTRA_FUNCTION_COUNT) {
            build->api.lacking |= 1U << i;
        } else if (address == NULL) {
            errx(STATUS_TROUBLE, "%s: cannot load: it lacks %s, so is no tmath with %d-bit digits",
                 build->path, symbols[i].name, MP_DIGIT_BIT);
        }
        memcpy((char *)&build->api + symbols[i].offset, &address, sizeof address);
    }
    build->library = tmath_library;
    build->library.api = &build->api;
    build->library.version = build->api.version;
    build->library.origin = build->path;
}

void build_unload(struct build *build)
{
    dlclose(build->handle);
    close(build->descriptor);
}

/* The loader knows a copy by its descriptor's number. If a copy stayed, the next one to get that
 * number would be taken for it, and one build be timed in place of the other. */
static void require_unloading(const struct build *build)
{
    dlclose(build->handle);
    char *copy = name_copy(build);
    const bool stays = dlopen(copy, RTLD_NOW | RTLD_NOLOAD) != NULL;
    free(copy);
    if (stays) {
        errx(STATUS_TROUBLE, "%s: cannot load: it would never unload; link it without -z nodelete",
             build->path);
    }
}

/* The loader dies of SIGBUS on a file that is cut short, so a child tries it first. */
static void try_loading(struct build *build)
{
    pid_t child = fork();
    if (child == 0) {
        build_load(build);
        require_unloading(build);
        _exit(STATUS_OK);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        err(STATUS_TROUBLE, "%s: cannot try to load it", build->path);
    }
    if (WIFSIGNALED(status)) {
        errx(STATUS_TROUBLE, "%s: cannot load: %s; is the file cut short or damaged?", build->path,
             strsignal(WTERMSIG(status)));
    }
    if (WEXITSTATUS(status) != STATUS_OK) {
        exit(STATUS_TROUBLE);
    }
}

void build_open(struct build *build, const char *path)
{
    *build = (struct build){.path = path};
    read_image(build);
    try_loading(build);
    build_load(build);
    build->version = format_text("%s", build->api.version());
    build->best_kernel = build->api.get_kernel();
    build_unload(build);
}

void build_close(struct build *build)
{
    free(build->image);
    free(build->version);
}
