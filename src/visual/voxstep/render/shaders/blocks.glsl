// Lit blocks, with a faint grain and cell edges, haze, a tint for the outside view, and cracks.

#ifdef VERTEX
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 color;
uniform mat4 to_clip;
centroid out vec3 spot;
centroid out vec4 paint;
flat out int face;

void main() {
  gl_Position = to_clip * vec4(place.xyz, 1);
  spot = place.xyz;
  paint = color;
  face = int(place.w) % 8;
}
#else
centroid in vec3 spot;  // Like every place and length here, in cells from the section's corner.
centroid in vec4 paint;
flat in int face;
uniform vec3 eye;
uniform vec3 haze_color;
uniform float haze_distance;
uniform vec4 tint;
uniform vec3 chunk_size;
uniform vec3 chunk_offset;  // The section's corner, less a whole even number of chunks.
uniform vec3 cracked_cell;
uniform float crack;  // From 0, for none, to 1.
out vec4 pixel;

float scatter(vec3 lattice) {
  uvec3 bits = uvec3(ivec3(lattice)) * uvec3(73856093u, 19349663u, 83492791u);
  uint mixed = (bits.x ^ bits.y ^ bits.z) * 2654435761u;
  return float(((mixed ^ mixed >> 15) * 2246822519u) >> 8) / 16777216.0;
}

// Seven jagged rays from the middle of the face, which lengthen and widen.
bool is_in_crack(vec2 on_face) {
  vec2 from_middle = on_face - 0.5;
  float radius = length(from_middle);
  float turn = atan(from_middle.y, from_middle.x) * 7 / 6.2831853;
  float jag = abs(fract(radius * 5 + floor(mod(turn, 7)) * 0.37) - 0.5) - 0.25;
  return abs(fract(turn) - 0.5 + jag * 0.6) * radius < 0.05 * (crack * 0.75 - radius) + 0.002 &&
         radius < crack * 0.75;
}

void main() {
  int axis = face / 2;
  vec3 inside = spot - vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * (face % 2 == 1 ? 0.002 : -0.002);
  vec2 on_face = axis == 0 ? spot.zy : axis == 1 ? spot.xz : spot.xy;
  vec2 blur = fwidth(on_face);
  float closeness = 1 - smoothstep(0.02, 0.15, max(blur.x, blur.y));
  vec2 to_edge = (0.5 - abs(fract(on_face) - 0.5) - 0.012) / max(blur, 1e-6);
  float edge = 1 - clamp(min(to_edge.x, to_edge.y), 0, 1);
  float grain = (scatter(floor(inside * 8)) - 0.5) * 0.05 - edge * 0.09;
  vec3 color = paint.rgb * (1 + (scatter(floor(inside)) - 0.5) * 0.04 + grain * closeness);

  if (crack > 0 && floor(inside) == cracked_cell && is_in_crack(fract(on_face))) {
    color *= 0.25;
  }
  // Neighbouring chunks differ in strength, which shows the borders between them.
  vec3 chunk = floor((clamp(floor(inside), 0, 15) + chunk_offset + 0.5) / chunk_size);
  float strength = tint.a * (1 - 0.16 * mod(chunk.x + chunk.y + chunk.z, 2));
  color = mix(color, tint.rgb * (0.45 + dot(color, vec3(0.3, 0.55, 0.15))), strength);
  pixel = vec4(mix(color, haze_color, 1 - exp(-distance(spot, eye) / haze_distance)), paint.a);
}
#endif
