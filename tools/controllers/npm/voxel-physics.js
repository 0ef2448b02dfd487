// An adapter for voxel-physics-engine, the physics of the noa engine. It has bodies and no player,
// so this steers one with a force. The package is an ES module: bundle this file with esbuild.
"use strict";

const { Physics } = require("voxel-physics-engine");
const Box = require("aabb-3d");

/**
 * @typedef {{forward: number, strafe: number, jump: boolean, sprint: boolean, sneak: boolean, yaw: number}} Keys
 * @typedef {{dt: number, solids: number[][], position: number[], inputs: Keys[]}} Case
 */

/** @type {(run: Case) => {positions: number[][], on_ground: boolean[]}} */
const play = ({ dt, solids, position: [x, y, z], inputs }) => {
  /** @type {(x: number, y: number, z: number) => boolean} */
  const isSolid = (i, j, k) => solids.some((s) => i >= s[0] && j >= s[1] && k >= s[2] && i <= s[3] && j <= s[4] && k <= s[5]);
  const physics = new Physics({ gravity: [0, -28, 0] }, isSolid, () => false);
  const body = physics.addBody(new Box([x - 0.3, y, z - 0.3], [0.6, 1.8, 0.6]), 1, 0);
  body.autoStep = true;
  const ticks = inputs.map(({ forward, strafe, jump, sprint, sneak, yaw }) => {
    const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
    const speed = (sprint ? 7 : sneak ? 1.3 : 4.3) / Math.max(1, Math.hypot(forward, strafe));
    const wanted = [(strafe * cos - forward * sin) * speed, (-strafe * sin - forward * cos) * speed];
    const grip = Math.min(15, 1 / dt);
    body.applyForce([(wanted[0] - body.velocity[0]) * grip, 0, (wanted[1] - body.velocity[2]) * grip]);
    if (jump && body.atRestY() < 0) body.applyImpulse([0, 8.5, 0]);
    physics.tick(dt * 1000);
    const { base, max } = body.aabb;
    return { feet: [(base[0] + max[0]) / 2, base[1], (base[2] + max[2]) / 2], stands: body.atRestY() < 0 };
  });
  return { positions: ticks.map(({ feet }) => feet), on_ground: ticks.map(({ stands }) => stands) };
};

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(play(JSON.parse(line))));
});
