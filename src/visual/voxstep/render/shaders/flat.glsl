// Lines, text and panels: vertices that are already in clip space, in plain colours.

#ifdef VERTEX
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 color;
out vec4 paint;

void main() {
  gl_Position = place;
  paint = color;
}
#else
in vec4 paint;
out vec4 pixel;

void main() { pixel = paint; }
#endif
