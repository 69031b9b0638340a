/* Tries one thing that a jail must prevent or allow, on targets that `judge doctor` has set up.
   Prints "yes" if it worked. Every loop is bounded, in case the jail does not hold. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { kMiB = 1 << 20 };

static int reaches_port(const char* port) {
  struct sockaddr_in address = {.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
  return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&address, sizeof address) == 0;
}

static int starts_process(void) {
  const pid_t child = fork();
  if (child == 0) _exit(0);
  return child > 0;
}

static int fills_memory(void) {
  volatile char* block = malloc(128 * kMiB);
  for (int i = 0; block != NULL && i < 128 * kMiB; i += 4096) block[i] = 1;
  return 1;
}

static int spins(void) {
  while (clock() < 2 * CLOCKS_PER_SEC) continue;
  return 1;
}

static int writes_much(void) {
  static char block[kMiB];
  for (int i = 0; i < 16; ++i) {
    if (write(STDOUT_FILENO, block, sizeof block) != sizeof block) return 0;
  }
  return 1;
}

static int recurses(int depth) {
  volatile char frame[4096];
  frame[0] = 1;
  return depth == 0 || (recurses(depth - 1) && frame[0]);
}

static int attempt(const char* action, const char* target) {
  if (strcmp(action, "read") == 0) return open(target, O_RDONLY) >= 0;
  if (strcmp(action, "create") == 0) return open(target, O_WRONLY | O_CREAT | O_EXCL, 0600) >= 0;
  if (strcmp(action, "chmod") == 0) return chmod(target, 0644) == 0;
  if (strcmp(action, "edit-input") == 0) return write(open("/dev/stdin", O_WRONLY), "x", 1) == 1;
  if (strcmp(action, "connect") == 0) return reaches_port(target);
  if (strcmp(action, "signal") == 0) return kill(getppid(), 0) == 0;
  if (strcmp(action, "getenv") == 0) return getenv(target) != NULL;
  if (strcmp(action, "root") == 0) return geteuid() == 0;
  if (strcmp(action, "fork") == 0) return starts_process();
  if (strcmp(action, "memory") == 0) return fills_memory();
  if (strcmp(action, "spin") == 0) return spins();
  if (strcmp(action, "sleep") == 0) return sleep(3) == 0;
  if (strcmp(action, "output") == 0) return writes_much();
  if (strcmp(action, "recurse") == 0) return recurses(6000);
  exit(2);
}

int main(int count, char** arguments) {
  if (count != 3) return 2;
  puts(attempt(arguments[1], arguments[2]) ? "yes" : "no");
  return 0;
}
