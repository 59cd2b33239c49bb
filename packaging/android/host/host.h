// A stand-in for Android under Fyne's real Android driver. main.c is the activity, and lists the commands.
#pragma once
#include <android/native_activity.h>
#include <stdbool.h>
#include <stdio.h>

// system.c: the log, the configuration and the C library.
extern FILE *log_file;
extern int density;

// screen.c: windows, drawn by Mesa into memory.
struct ANativeWindow {
  int width, height;
};
void save_picture(const char *path);

// input.c: touches. It returns when the driver has taken the event.
void send_touch(int action, float x, float y);

// looper.c: the main thread, which serves the app while it waits for a command.
bool on_main_thread(void);
void loop_until_command(void);

// java.c: what the driver asks of the Java side.
extern JavaVM java_vm;
extern JNIEnv java_env;
extern const char *files_folder, *documents_folder, *language;
extern _Atomic bool keyboard_up;
extern bool white_icons;
void close_picker(void);
void print_java_state(FILE *to);

// nodes.c: what a screen reader is given.
void clear_nodes(void);
void add_node(int role, const char *label, int x, int y, int width, int height);
void commit_nodes(void);
void print_nodes(FILE *to);
