// A small voxel controller that keeps a skin and steps up whole blocks, with its voxstep adapter.
//   voxstep fuzz --controller 'node tools/controllers/stepper.js'
"use strict";

const BELOW = [0.3, 0, 0.3]; // The body's extent from its feet, on each axis.
const ABOVE = [0.3, 1.8, 0.3];
const SKIN = 0.001;
const STEP = 1.05;

/**
 * @typedef {{forward: number, strafe: number, jump: boolean, sprint: boolean, yaw: number}} Keys
 * @typedef {{dt: number, solids: number[][], position: number[], inputs: Keys[]}} Case
 */

/**
 * Moves along one axis, and says whether a solid stopped it.
 * @type {(solids: number[][], feet: number[], axis: number, travel: number) => boolean}
 */
const move = (solids, feet, axis, travel) => {
  let room = Math.abs(travel);
  for (const solid of solids) {
    const ahead = feet.map((at, a) => solid[a] - (at + ABOVE[a]));
    const behind = feet.map((at, a) => at - BELOW[a] - (solid[a + 3] + 1));
    const gap = (travel > 0 ? ahead : behind)[axis];
    if (gap > -1e-6 && feet.every((_, a) => a === axis || Math.max(ahead[a], behind[a]) < -1e-6)) {
      room = Math.min(room, Math.max(0, gap - SKIN));
    }
  }
  feet[axis] += Math.sign(travel) * room;
  return room < Math.abs(travel);
};

/**
 * The adapter: put your own world and your own tick here.
 * @type {(run: Case) => number[][]}
 */
const play = ({ dt, solids, position, inputs }) => {
  let feet = [...position];
  let vy = 0;
  let onGround = false;
  return inputs.map(({ forward, strafe, jump, sprint, yaw }) => {
    const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
    const stride = ((sprint ? 7 : 4.3) * dt) / Math.max(1, Math.hypot(forward, strafe));
    const walk = (/** @type {number[]} */ body) => [
      move(solids, body, 2, (-strafe * sin - forward * cos) * stride),
      move(solids, body, 0, (strafe * cos - forward * sin) * stride),
    ].includes(true);
    vy = Math.max((jump && onGround ? 8.5 : vy) - 28 * dt, -78);
    const stopped = move(solids, feet, 1, vy * dt);
    onGround = stopped && vy < 0;
    vy = stopped ? 0 : vy;
    const raised = [...feet];
    if (walk(feet) && onGround && !move(solids, raised, 1, STEP) && !walk(raised)) {
      move(solids, raised, 1, -STEP);
      feet = raised;
    }
    return [...feet];
  });
};

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify({ positions: play(JSON.parse(line)) }));
});
