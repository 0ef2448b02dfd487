// An adapter for prismarine-physics, the Minecraft movement of Mineflayer's bots.
// It has one tick rate, takes keys only and works in doubles, so run it with:
//   --set tick_rate=20 --digital --precision double
"use strict";

const { Physics, PlayerState } = require("prismarine-physics");
const { Vec3 } = require("vec3");

const VERSION = "1.20.4";
const data = require("minecraft-data")(VERSION);

/**
 * @typedef {{forward: number, strafe: number, jump: boolean, sprint: boolean, sneak: boolean, yaw: number}} Keys
 * @typedef {{dt: number, solids: number[][], position: number[], inputs: Keys[]}} Case
 */

/** @type {(solids: number[][]) => object} The little that the engine asks of a world. */
const worldOf = (solids) => ({
  /** @param {{x: number, y: number, z: number}} point */
  getBlock(point) {
    const [x, y, z] = [point.x, point.y, point.z].map(Math.floor);
    const isSolid = solids.some((s) => x >= s[0] && y >= s[1] && z >= s[2] && x <= s[3] && y <= s[4] && z <= s[5]);
    const { id, boundingBox } = data.blocksByName[isSolid ? "stone" : "air"];
    return { type: id, boundingBox, position: new Vec3(x, y, z), shapes: isSolid ? [[0, 0, 0, 1, 1, 1]] : [] };
  },
});

/** @type {(run: Case) => {positions: number[][], on_ground: boolean[]}} */
const play = ({ dt, solids, position, inputs }) => {
  if (dt !== 0.05) throw new Error("prismarine-physics runs at 20 Hz only: add --set tick_rate=20");
  const world = worldOf(solids);
  const physics = Physics(data, world);
  const entity = { position: new Vec3(...position), velocity: new Vec3(0, 0, 0), onGround: false, effects: {} };
  const bot = { version: VERSION, entity, jumpTicks: 0, inventory: { slots: [] } };
  const state = new PlayerState(bot, {});
  const ticks = inputs.map(({ forward, strafe, jump, sprint, sneak, yaw }) => {
    state.yaw = (yaw * Math.PI) / 180;
    state.control = { forward: forward > 0, back: forward < 0, right: strafe > 0, left: strafe < 0, jump, sprint, sneak };
    physics.simulatePlayer(state, world);
    return { feet: [state.pos.x, state.pos.y, state.pos.z], stands: state.onGround };
  });
  return { positions: ticks.map(({ feet }) => feet), on_ground: ticks.map(({ stands }) => stands) };
};

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(play(JSON.parse(line))));
});
