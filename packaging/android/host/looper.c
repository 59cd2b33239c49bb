// The main thread's looper, with room for one file. input.c has the looper of the driver's input thread.
#include <android/looper.h>
#include <poll.h>
#include <unistd.h>

#include "host.h"

static int watched = -1;
static ALooper_callbackFunc on_readable;
static void *its_data;

bool on_main_thread(void) { return gettid() == getpid(); }

ALooper *ALooper_forThread(void) { return on_main_thread() ? (ALooper *)"main looper" : NULL; }

int ALooper_addFd(ALooper *looper, int file, int id, int events, ALooper_callbackFunc callback, void *data) {
  watched = file, on_readable = callback, its_data = data;
  return 1;
}

void loop_until_command(void) {
  struct pollfd files[] = {{STDIN_FILENO, POLLIN}, {watched, POLLIN}};
  while (files[0].revents == 0) {
    if (poll(files, 2, -1) > 0 && files[1].revents) on_readable(watched, ALOOPER_EVENT_INPUT, its_data);
  }
}
