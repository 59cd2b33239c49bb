// GLFW's first wish for a pixel format is a graphics card, which a virtual Mac lacks. This leaves that wish out.
#define GL_SILENCE_DEPRECATION
#import <AppKit/AppKit.h>
#import <objc/runtime.h>

typedef id Initialiser(id, SEL, const NSOpenGLPixelFormatAttribute *);
static Initialiser *original;

static id withoutCard(id format, SEL name, const NSOpenGLPixelFormatAttribute *wishes) {
  return original(format, name, wishes[0] == NSOpenGLPFAAccelerated ? wishes + 1 : wishes);
}

__attribute__((constructor)) static void install(void) {
  Method method = class_getInstanceMethod([NSOpenGLPixelFormat class], @selector(initWithAttributes:));
  original = (Initialiser *)method_setImplementation(method, (IMP)withoutCard);
}
