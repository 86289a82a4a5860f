// Preloaded into a server, this stands in for fsync. Files in the folder $DISK steer it:
//   hold   while it exists, a sync does not return
//   fail   while it exists, a sync fails
//   log    gets a line for each sync: "main" or "other" for its thread, and the file
//   kept/  gets a copy of each file as it is synced, which is what a power cut would leave
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

static void keep_contents(int kept, int fd, const char *name, off_t size) {
  int copy = openat(kept, name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  for (off_t done = 0; sendfile(copy, fd, &done, size - done) > 0;);
  close(copy);
}

// A deleted file comes back after a power cut, unless its folder has been synced.
static void keep_deletions(int kept, int folder) {
  DIR *copies = fdopendir(dup(kept));
  for (struct dirent *copy; (copy = readdir(copies));) {
    if (faccessat(folder, copy->d_name, F_OK, 0) != 0) unlinkat(kept, copy->d_name, 0);
  }
  closedir(copies);
}

int fsync(int fd) {
  char link[32], path[PATH_MAX] = {0};
  sprintf(link, "/proc/self/fd/%d", fd);
  if (readlink(link, path, sizeof path - 1) < 0) return -1;
  int disk = open(getenv("DISK"), O_DIRECTORY);
  int log = openat(disk, "log", O_WRONLY | O_APPEND);
  dprintf(log, "%s %s\n", gettid() == getpid() ? "main" : "other", path);
  close(log);

  while (faccessat(disk, "hold", F_OK, 0) == 0) usleep(1000);
  int failing = faccessat(disk, "fail", F_OK, 0) == 0;
  struct stat file;
  fstat(fd, &file);
  int kept = openat(disk, "kept", O_DIRECTORY);
  if (!failing && S_ISDIR(file.st_mode)) keep_deletions(kept, fd);
  else if (!failing) keep_contents(kept, fd, basename(path), file.st_size);
  close(kept);
  close(disk);
  errno = EIO;
  return -failing;
}

int fdatasync(int fd) { return fsync(fd); }
