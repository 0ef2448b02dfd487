// Writes the number of each part of a mesh to its pixels.

#ifdef VERTEX
layout(location = 0) in vec4 place;
uniform mat4 to_clip;
uniform float nearest;
uniform float farthest;
uniform uint first_id;
flat out uint id;

void main() {
  gl_Position = to_clip * vec4(place.xyz, 1);
  id = first_id + uint(place.w) / 8u;
  // A float's z cannot place the far plane to within a tenth of a unit; w is the depth itself.
  gl_ClipDistance[0] = gl_Position.w - nearest;
  gl_ClipDistance[1] = farthest - gl_Position.w;
}
#else
flat in uint id;
out uint pixel;

void main() { pixel = id; }
#endif
