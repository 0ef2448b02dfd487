// The sky and the endless floor. Nothing is ever behind either, so they need no depth.

#ifdef VERTEX
layout(location = 0) in vec4 place;
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;
out vec3 sight;

void main() {
  gl_Position = place;
  sight = forward + right * place.x + up * place.y;
}
#else
in vec3 sight;
uniform vec3 eye;  // In cells: x and z within a square of two, and y above the floor, or negative.
uniform vec3 haze_color;
uniform float haze_distance;
out vec4 pixel;

void main() {
  vec3 way = normalize(sight);
  vec3 color = way.y > 0 ? mix(haze_color, vec3(0.33, 0.56, 0.9), pow(way.y, 0.6))
                         : mix(haze_color, vec3(0.56, 0.66, 0.78), -way.y);
  float range = eye.y / max(-way.y, 1e-6);
  vec2 spot = eye.xz + way.xz * range;
  vec2 blur = fwidth(spot) + 1e-6;
  // A chequerboard averaged over the pixel, which fades to grey rather than shimmering.
  vec2 wave = (abs(fract((spot - blur / 2) / 2) - 0.5) - abs(fract((spot + blur / 2) / 2) - 0.5)) * 2 / blur;
  if (eye.y >= 0 && way.y < 0) {
    vec3 ground = vec3(0.47, 0.5, 0.5) + 0.025 * wave.x * wave.y;
    color = mix(ground, haze_color, 1 - exp(-range / haze_distance));
  }
  pixel = vec4(color, 1);
}
#endif
