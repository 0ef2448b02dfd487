// Writes a chunk's number to its pixels.

#ifdef VERTEX
layout(location = 0) in vec4 place;
uniform mat4 to_clip;
uniform float nearest;
uniform float farthest;

void main() {
  gl_Position = to_clip * vec4(place.xyz, 1);
  // A float's z cannot place the far plane to within a tenth of a unit; w is the depth itself.
  gl_ClipDistance[0] = gl_Position.w - nearest;
  gl_ClipDistance[1] = farthest - gl_Position.w;
}
#else
uniform uint id;
out uint pixel;

void main() { pixel = id; }
#endif
