// Announces itself as the window manager and exits, which leaves its mark on the root window.
#include <X11/Xatom.h>
#include <X11/Xlib.h>

int main(void) {
  Display *display = XOpenDisplay(NULL);
  Window root = DefaultRootWindow(display), own = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
  Atom mark = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
  XChangeProperty(display, root, mark, XA_WINDOW, 32, PropModeReplace, (unsigned char *)&own, 1);
  return XCloseDisplay(display);
}
