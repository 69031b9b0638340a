// PROGRAM FOLDER COUNT: the least that judging FOLDER/1.in to COUNT.in takes when a second process
// starts the programs. Each gets a private copy of its input and has its limits set, and its output
// is compared with the answer. There is no sandbox, and nothing watches the program.

#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kMostBytes = 256 };

// One byte, and with it a program's standard input and output.
static int pass_streams(int socket, int streams[2], int is_sending) {
  char byte = 0;
  struct iovec body = {&byte, 1};
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(2 * sizeof(int))] = {0};
  struct msghdr message = {
      .msg_iov = &body, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  struct cmsghdr* rights = (struct cmsghdr*)control;
  if (is_sending) {
    *rights = (struct cmsghdr){CMSG_LEN(2 * sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), streams, 2 * sizeof(int));
    return sendmsg(socket, &message, 0) == 1;
  }
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) != 1) return 0;
  memcpy(streams, CMSG_DATA(rights), 2 * sizeof(int));
  return 1;
}

static void become(char* program, const int streams[2]) {
  const rlim_t limits[][2] = {{RLIMIT_CORE, 1},          {RLIMIT_CPU, 7},
                              {RLIMIT_STACK, 272 << 20}, {RLIMIT_FSIZE, 64 << 20},
                              {RLIMIT_NOFILE, 256},      {RLIMIT_SIGPENDING, 1024}};
  for (size_t i = 0; i < sizeof limits / sizeof *limits; ++i)
    setrlimit((int)limits[i][0], &(struct rlimit){limits[i][1], limits[i][1]});
  dup2(streams[0], STDIN_FILENO);
  dup2(streams[1], STDOUT_FILENO);
  _exit(execl(program, program, NULL));
}

static void serve(int socket, char* program) {
  for (int streams[2], status = 0; pass_streams(socket, streams, 0);) {
    // NOLINTNEXTLINE(clang-analyzer-*): vfork is what the judge and the baseline use
    if (vfork() == 0) become(program, streams);
    wait(&status);
    write(socket, &status, sizeof status);
    close(streams[0]);
    close(streams[1]);
  }
}

static ssize_t read_test(const char* folder, long number, const char* extension, char* text) {
  char name[4096];
  snprintf(name, sizeof name, "%s/%ld.%s", folder, number, extension);
  const int file = open(name, O_RDONLY);
  const ssize_t size = read(file, text, kMostBytes);
  close(file);
  return size;
}

static int passes(int socket, const char* folder, long number) {
  char text[kMostBytes];
  char output[kMostBytes];
  int streams[2] = {memfd_create("input", 0), memfd_create("output", 0)};
  pwrite(streams[0], text, read_test(folder, number, "in", text), 0);
  int status = 1;
  if (pass_streams(socket, streams, 1)) read(socket, &status, sizeof status);
  const ssize_t size = pread(streams[1], output, sizeof output, 0);
  close(streams[0]);
  close(streams[1]);
  return status == 0 && size > 0 && size == read_test(folder, number, "ans", text) &&
         memcmp(output, text, size) == 0;
}

int main(int count, char** words) {
  int ends[2];
  if (count != 4 || socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) return 1;
  if (fork() == 0) {
    close(ends[0]);
    serve(ends[1], words[1]);
    return 0;
  }
  close(ends[1]);
  long left = strtol(words[3], NULL, 10);
  while (left > 0 && passes(ends[0], words[2], left)) --left;
  close(ends[0]);
  wait(NULL);
  return left != 0;
}
