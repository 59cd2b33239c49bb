#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

// The nodes are kept as the lines that print_nodes prints. One thread at a time stages them.
static FILE *staging;
static char *staged, *committed;
static size_t staged_length;
static int rebuilds;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void clear_nodes(void) {
  if (staging) {
    fclose(staging);
    free(staged);
  }
  staging = open_memstream(&staged, &staged_length);
}

void add_node(int role, const char *label, int x, int y, int width, int height) {
  fprintf(staging, "node\t%d %d %d %d %d\t", role, x, y, width, height);
  for (; *label; label++) fputc(*label == '\n' ? ' ' : *label, staging);
  fputc('\n', staging);
}

// Fyne's activity makes all its views anew if any node's place or label has changed.
void commit_nodes(void) {
  fflush(staging);
  pthread_mutex_lock(&lock);
  if (!committed || strcmp(staged, committed) != 0) {
    free(committed);
    committed = strdup(staged);
    rebuilds++;
  }
  pthread_mutex_unlock(&lock);
}

void print_nodes(FILE *to) {
  pthread_mutex_lock(&lock);
  fprintf(to, "rebuilds\t%d\n%s", rebuilds, committed ? committed : "");
  pthread_mutex_unlock(&lock);
}
