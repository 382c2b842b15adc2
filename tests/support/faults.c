// Preloaded into the program, it gives it a disk that fails and a clock that is wrong.
//
// FAULTS_CLOCK is so many seconds to add to the time of day.
// FAULTS_FOLDER is the folder in which calls can fail. The log in it never does.
// FAULTS_PLAN is a file that is read at every such call, so that a test can change it at any time:
//
//     FIRST LAST ERRNO CALLS PART
//
// The steps are those of the CALLS, such as `write,fsync`, whose path has PART in it. They count
// from 1, and those from FIRST to LAST fail with ERRNO; or never return, if that is 0.
// At each failure the file FAULTS_MARK is made.

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

struct plan {
    long first;
    long last;
    int error;
    char calls[100];
    char part[100];
};

static atomic_long steps;

// stdio makes its calls within the C library, so they do not come back here.
static bool read_plan(struct plan *plan) {
    FILE *file = fopen(getenv("FAULTS_PLAN"), "re");
    if (file == NULL) return false;
    const int fields = fscanf(file, "%ld %ld %d %99s %99s", &plan->first, &plan->last,
                              &plan->error, plan->calls, plan->part);
    fclose(file);
    return fields == 5;
}

static void leave_mark(void) {
    FILE *file = fopen(getenv("FAULTS_MARK"), "we");
    if (file != NULL) fclose(file);
}

static bool fails(const char *call, const char *path) {
    const char *folder = getenv("FAULTS_FOLDER");
    if (folder == NULL || strncmp(path, folder, strlen(folder)) != 0) return false;
    if (strstr(path, ".log") != NULL) return false;

    struct plan plan = {0};
    if (!read_plan(&plan)) return false;
    if (strstr(plan.calls, call) == NULL || strstr(path, plan.part) == NULL) return false;
    const long step = ++steps;
    if (step < plan.first || step > plan.last) return false;

    leave_mark();
    while (plan.error == 0) pause();
    errno = plan.error;
    return true;
}

static bool fails_on_open_file(const char *call, int descriptor) {
    char link[64];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 && fails(call, path);
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = has_mode ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (exists(path)) return fails("open", path) ? -1 : REAL(open64)(path, flags, mode);
    return (flags & O_CREAT) && fails("create", path) ? -1 : REAL(open64)(path, flags, mode);
}

int mkdir(const char *path, mode_t mode) {
    return !exists(path) && fails("mkdir", path) ? -1 : REAL(mkdir)(path, mode);
}

DIR *opendir(const char *path) {
    return fails("list", path) ? NULL : REAL(opendir)(path);
}

ssize_t read(int descriptor, void *bytes, size_t count) {
    return fails_on_open_file("read", descriptor) ? -1 : REAL(read)(descriptor, bytes, count);
}

ssize_t write(int descriptor, const void *bytes, size_t count) {
    return fails_on_open_file("write", descriptor) ? -1 : REAL(write)(descriptor, bytes, count);
}

int fsync(int descriptor) {
    return fails_on_open_file("fsync", descriptor) ? -1 : REAL(fsync)(descriptor);
}

int rename(const char *from, const char *to) {
    return fails("rename", from) ? -1 : REAL(rename)(from, to);
}

int unlink(const char *path) {
    return fails("unlink", path) ? -1 : REAL(unlink)(path);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    const int result = REAL(clock_gettime)(clock, time);
    const char *shift = getenv("FAULTS_CLOCK");
    if (result == 0 && clock == CLOCK_REALTIME && shift != NULL) time->tv_sec += atol(shift);
    return result;
}
