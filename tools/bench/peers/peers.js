// Times the npm peers on the work that the benchmarks export, and prints nanoseconds as JSON.
// Usage: node peers.js FOLDER
"use strict";

const fs = require("fs");
const { Physics } = require("voxel-physics-engine");
const Box = require("aabb-3d");
const castRay = require("fast-voxel-raycast");
const prismarine = require("prismarine-physics");
const minecraftData = require("minecraft-data")("1.21.4");
const Block = require("prismarine-block")(minecraftData.version.minecraftVersion);
const { Vec3 } = require("vec3");

/** @typedef {{types: [string, boolean, number[][]][], fills: number[][], min: number[], max: number[], starts: number[][], inputs: number[][], rays: number[][]}} Work */

/** @type {(name: string) => string} */
const pathOf = (name) => `${process.argv[2]}/${name}.json`;
/** @type {(name: string) => Work} */
const readWork = (name) => JSON.parse(fs.readFileSync(pathOf(name), "utf8"));

/** @type {(work: Work, visit: (x: number, y: number, z: number, type: number) => void) => void} */
function forEachBlock(work, visit) {
  for (const [x0, y0, z0, x1, y1, z1, type] of work.fills) {
    for (let x = x0; x <= x1; x++) {
      for (let y = y0; y <= y1; y++) {
        for (let z = z0; z <= z1; z++) visit(x, y, z, type);
      }
    }
  }
}

/** @type {(work: Work) => (x: number, y: number, z: number) => number} A dense grid is the fastest world that a peer could be given. */
function gridOf(work) {
  const [minX, minY, minZ] = work.min;
  const [sizeX, sizeY, sizeZ] = work.max.map((high, axis) => high - work.min[axis] + 1);
  const grid = new Uint16Array(sizeX * sizeY * sizeZ);
  forEachBlock(work, (x, y, z, type) => (grid[((x - minX) * sizeY + y - minY) * sizeZ + z - minZ] = type));
  return (x, y, z) => {
    x -= minX;
    y -= minY;
    z -= minZ;
    return x < 0 || y < 0 || z < 0 || x >= sizeX || y >= sizeY || z >= sizeZ ? 0 : grid[(x * sizeY + y) * sizeZ + z];
  };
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

/** @type {(work: Work, isSolid: Function) => void} The walker preset's numbers, with the engine's own step-up in place of auto-jump. */
function walk(work, isSolid) {
  const physics = new Physics({ gravity: [0, -28, 0], airDrag: 0 }, isSolid, () => false);
  const [x, y, z] = work.starts[0];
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
  if (!(body.aabb.base[1] >= work.min[1])) throw new Error("the peer's body left the terrain");
}

/** @typedef {{id: number, state: number, shapes: number[][], boundingBox: string}} Type */
/** @typedef {(type: Type, position: object) => object} MakeBlock */

/** @type {MakeBlock} As its users' worlds do, through prismarine-chunk. */
function usualBlock({ state, shapes, boundingBox }, position) {
  const block = Block.fromStateId(state, 0);
  block.shapes = shapes;
  block.boundingBox = boundingBox;
  block.position = position;
  return block;
}
/** @type {MakeBlock} With only the fields that the physics reads. */
const bareBlock = ({ id, shapes, boundingBox }, position) => ({ type: id, metadata: 0, shapes, boundingBox, position });

/** @type {(work: Work, makeBlock: MakeBlock) => number} */
function timePrismarine(work, makeBlock) {
  const typeAt = gridOf(work);
  const types = work.types.map(([kind, climbable, boxes]) => {
    const { id, defaultState } = minecraftData.blocksByName[climbable ? "ladder" : { solid: "stone", liquid: "water" }[kind] ?? "air"];
    return { id, state: defaultState, shapes: kind === "solid" ? boxes : [], boundingBox: kind === "solid" ? "block" : "empty" };
  });
  const world = {
    /** @type {(point: {floored(): {x: number, y: number, z: number}}) => object} */
    getBlock(point) {
      const cell = point.floored();
      return makeBlock(types[typeAt(cell.x, cell.y, cell.z)], cell);
    },
  };
  const physics = prismarine.Physics(minecraftData, world);
  const control = { forward: false, back: false, left: false, right: false, jump: false, sprint: false, sneak: false };
  return nanosecondsEach(work.starts.length * work.inputs.length, () => {
    for (const start of work.starts) {
      const entity = { position: new Vec3(...start), velocity: new Vec3(0, 0, 0), onGround: false, yaw: 0, pitch: 0, effects: {} };
      const bot = { version: minecraftData.version.minecraftVersion, entity, jumpTicks: 0, inventory: { slots: [] } };
      const player = new prismarine.PlayerState(bot, control);
      for (const [forward, strafe, yaw, sprint, jump] of work.inputs) {
        control.forward = forward > 0;
        control.back = forward < 0;
        control.right = strafe > 0;
        control.left = strafe < 0;
        control.sprint = sprint > 0;
        control.jump = jump > 0;
        player.yaw = (yaw * Math.PI) / 180;
        physics.simulatePlayer(player, world);
      }
      if (!(player.pos.y >= work.min[1])) throw new Error("the peer's player left the map");
    }
  });
}

const hills = readWork("hills");
const isSolid = gridOf(hills);
const rays = hills.rays.map((ray) => [ray.slice(0, 3), ray.slice(3)]);
/** @type {Record<string, number>} */
const results = { tick: nanosecondsEach(hills.inputs.length, () => walk(hills, isSolid)) };
for (const reach of [5, 100]) {
  const point = [0, 0, 0];
  const normal = [0, 0, 0];
  results[`ray${reach}`] = nanosecondsEach(rays.length, () => {
    let hits = 0;
    for (const [origin, direction] of rays) hits += castRay(isSolid, origin, direction, reach, point, normal) ? 1 : 0;
    results[`hits${reach}`] = hits;
  });
}
// The bare blocks go first, while the JIT has seen only one kind.
for (const [suffix, makeBlock] of Object.entries({ " bare": bareBlock, "": usualBlock })) {
  for (const name of ["minecraft_hills", "minecraft_map"].filter((it) => fs.existsSync(pathOf(it)))) {
    results[name + suffix] = timePrismarine(readWork(name), makeBlock);
  }
}
console.log(JSON.stringify(results));
