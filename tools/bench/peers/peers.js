// Times the two npm peers on the work that the benchmarks export, and prints nanoseconds as JSON.
// Usage: node peers.js WORK.json
"use strict";

const { Physics } = require("voxel-physics-engine");
const Box = require("aabb-3d");
const castRay = require("fast-voxel-raycast");

/** @type {{solids: number[][], min: number[], max: number[], spawn: number[], inputs: number[][], rays: number[][]}} */
const work = JSON.parse(require("fs").readFileSync(process.argv[2], "utf8"));

// A dense grid is the fastest world that a peer could be given.
const [minX, minY, minZ] = work.min;
const [sizeX, sizeY, sizeZ] = work.max.map((high, axis) => high - work.min[axis] + 1);
const grid = new Uint8Array(sizeX * sizeY * sizeZ);
for (const [x0, y0, z0, x1, y1, z1] of work.solids) {
  for (let x = x0; x <= x1; x++) {
    for (let y = y0; y <= y1; y++) {
      for (let z = z0; z <= z1; z++) grid[((x - minX) * sizeY + y - minY) * sizeZ + z - minZ] = 1;
    }
  }
}

/** @type {(x: number, y: number, z: number) => number} */
function isSolid(x, y, z) {
  x -= minX;
  y -= minY;
  z -= minZ;
  return x < 0 || y < 0 || z < 0 || x >= sizeX || y >= sizeY || z >= sizeZ ? 0 : grid[(x * sizeY + y) * sizeZ + z];
}

/** @type {(count: number, pass: () => void) => number} The best of several passes, the first of which warms the JIT. */
function nanosecondsEach(count, pass) {
  let best = Infinity;
  for (let left = 3; left > 0; left--) {
    const start = performance.now();
    pass();
    best = Math.min(best, ((performance.now() - start) * 1e6) / count);
  }
  return best;
}

/** The walker preset's numbers, with the engine's own step-up in place of auto-jump. */
function walk() {
  const physics = new Physics({ gravity: [0, -28, 0], airDrag: 0 }, isSolid, () => false);
  const [x, y, z] = work.spawn;
  const body = physics.addBody(new Box([x - 0.3, y, z - 0.3], [0.6, 1.8, 0.6]), 1, 0, 0, 1);
  body.autoStep = true;
  for (const [forward, strafe, yaw, sprint, jump] of work.inputs) {
    const speed = (sprint ? 7 : 4.3) / Math.max(1, Math.sqrt(forward * forward + strafe * strafe));
    const sin = Math.sin((yaw * Math.PI) / 180);
    const cos = Math.cos((yaw * Math.PI) / 180);
    body.velocity[0] = (strafe * cos - forward * sin) * speed;
    body.velocity[2] = (-strafe * sin - forward * cos) * speed;
    if (jump && body.resting[1] < 0) body.velocity[1] = 11.5;
    body._markActive();
    physics.tick(1000 / 60);
  }
  if (!(body.aabb.base[1] >= minY)) throw new Error("the peer's body left the terrain");
}

const rays = work.rays.map((ray) => [ray.slice(0, 3), ray.slice(3)]);
/** @type {Record<string, number>} */
const results = { tick: nanosecondsEach(work.inputs.length, walk) };
for (const reach of [5, 100]) {
  const point = [0, 0, 0];
  const normal = [0, 0, 0];
  results[`ray${reach}`] = nanosecondsEach(rays.length, () => {
    let hits = 0;
    for (const [origin, direction] of rays) hits += castRay(isSolid, origin, direction, reach, point, normal);
    results[`hits${reach}`] = hits;
  });
}
console.log(JSON.stringify(results));
