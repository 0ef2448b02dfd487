// The run that the page holds. replay.cpp writes it in world units, and the views work in cells.
"use strict";

/**
 * @typedef {number[]} Vector
 * @typedef {number[]} Box The low corner, then the high one.
 * @typedef {number[]} Fill The low cell, the high cell, and the number of a type.
 * @typedef {{name: string, color: Vector, opacity: number, boxes: Box[], hides: boolean}} BlockType
 * @typedef {{tick: number, text: string}} Remark
 * @typedef {{kind: string, label: string, from: Vector, to: Vector}} Mark
 * @typedef {{firstTick: number, focus: Vector, low: Vector, high: Vector, acrossAxis: number, marks: Mark[]}} FailureScene
 * @typedef {[position: Vector, velocity: Vector, yaw: number, pitch: number, eye: Vector, aim: Vector,
 *   target: Vector | null, held: number, analog: Vector, footing: string, mode: string, health: number,
 *   targetType: number | null, height: number]} Row The endless floor has no type.
 * @typedef {{rows: Row[], preset: string, playedBy: string | null, tickRate: number, firstTick: number, runTicks: number,
 *   opensOn: number, cellSize: number, floor: number | null, width: number, height: number,
 *   stride: number, reach: number, actions: string[], types: BlockType[], fills: Fill[],
 *   edits: {tick: number, fill: Fill}[], events: Remark[], failures: (Remark & {scene?: FailureScene})[]}} Replay
 */

/** @type {Replay} */
const replay = JSON.parse(document.getElementById("data")?.textContent ?? "");
const lastTick = replay.firstTick + replay.rows.length - 1;

/** @type {(written: number | string | null) => number} JSON has no NaN and no infinity. */
const numberFrom = (written) => (written === null ? NaN : Number(written));
for (const row of replay.rows) {
  for (const index of /** @type {const} */ ([0, 1, 4, 5])) row[index] = row[index].map(numberFrom);
  for (const index of /** @type {const} */ ([2, 3, 11])) row[index] = numberFrom(row[index]);
}

const AXES = [0, 1, 2];

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
/** @type {(box: Box) => Vector} */
const middleOf = (box) => AXES.map((axis) => (box[axis] + box[axis + 3]) / 2);
/** @type {(units: Vector) => Vector} */
const inCells = (units) => units.map((length) => length / replay.cellSize);
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(units: Vector) => boolean} By the limit of plot/drawable.hpp. */
const isDrawable = (units) => units.every((part) => Math.abs(part) < 1e14);

/** @type {(units: Vector) => string} */
function whyNotDrawable(units) {
  if (units.some(Number.isNaN)) return "not a number";
  return units.every(Number.isFinite) ? "too far out to draw" : "infinite";
}

/** @type {(index: number) => number} The last row up to this one with a position to draw, or -1. */
function lastSeen(index) {
  while (index >= 0 && !isDrawable(replay.rows[index][0])) index--;
  return index;
}

/**
 * How many items pass the test, of a list in which those that do come first.
 * @type {<Item>(items: Item[], passes: (item: Item) => boolean) => number}
 */
const countWhile = (items, passes) => {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
};
