/* Runs a program with its output thrown away, under a cap of 1 GiB, and prints its seconds, its
 * peak KiB and its exit status: measure PROGRAM [ARGUMENT...] < input */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct timespec start, end;
    struct rusage usage;
    int status;
    if (argc < 2) return 2;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (fork() == 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(argv[1], argv + 1);
        _exit(127);
    }
    if (wait4(-1, &status, 0, &usage) < 0 || !WIFEXITED(status)) return 1;
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%f %ld %d\n", end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9, usage.ru_maxrss,
           WEXITSTATUS(status));
}
