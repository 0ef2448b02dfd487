// The world at a tick. Lengths are in cells.
"use strict";

/** @type {(fill: Fill, region: Box) => boolean} */
const reachesInto = (fill, region) =>
  fill[0] < region[3] && fill[3] >= region[0] && fill[2] < region[5] && fill[5] >= region[2] && fill[1] < region[4] && fill[4] >= region[1];

class Blocks {
  constructor() {
    /** Those of the first tick, and then the edits. */
    this.fills = replay.fills.concat(replay.edits.map((edit) => edit.fill));
    this.fillsDone = replay.fills.length;
  }

  /** @param {number} tick */
  goTo(tick) {
    this.fillsDone = replay.fills.length + countWhile(replay.edits, (edit) => edit.tick <= tick);
  }

  /** @type {(region: Box) => Fill[]} A later one covers an earlier. */
  within(region) {
    return this.fills.filter((fill, index) => index < this.fillsDone && reachesInto(fill, region));
  }

  /** @type {(x: number, y: number, z: number) => BlockType} */
  at(x, y, z) {
    return replay.types[this.within([x, y, z, x + 1, y + 1, z + 1]).pop()?.[6] ?? 0];
  }
}

/**
 * A region cut into boxes of one type each, and into about as many whatever the size of a cell. The
 * cuts are a stride apart, with more at the largest faces, so that a thin floor keeps its place.
 */
class Grid {
  /**
   * @param {Blocks} blocks
   * @param {Box} region Its sides are multiples of the stride.
   * @param {Vector | null} target A cell that must be a box of its own.
   */
  constructor(blocks, region, target) {
    const fills = blocks.within(region);
    this.cuts = AXES.map((axis) => Grid.cutsAlong(axis, region, fills, target));
    this.size = this.cuts.map((cuts) => cuts.length - 1);
    this.steps = [this.size[1] * this.size[2], this.size[2], 1];
    /** A box has the type of the cell at its middle. */
    this.types = new Uint16Array(this.size[0] * this.steps[0]);
    const middles = this.cuts.map((cuts) => cuts.slice(1).map((high, index) => Math.floor((cuts[index] + high) / 2)));
    for (const fill of fills) {
      const low = AXES.map((axis) => countWhile(middles[axis], (cell) => cell < fill[axis]));
      const high = AXES.map((axis) => countWhile(middles[axis], (cell) => cell <= fill[axis + 3]));
      for (let x = low[0]; x < high[0]; x++) {
        for (let y = low[1]; y < high[1]; y++) {
          const row = dot([x, y, 0], this.steps);
          this.types.fill(fill[6], row + low[2], row + high[2]);
        }
      }
    }
  }

  /** @type {(axis: number, region: Box, fills: Fill[], target: Vector | null) => number[]} */
  static cutsAlong(axis, region, fills, target) {
    const [low, high] = [region[axis], region[axis + 3]];
    /** @type {(cut: number) => boolean} */
    const isExtra = (cut) => cut > low && cut < high && cut % replay.stride !== 0;
    /** @type {Map<number, number>} */
    const areas = new Map();
    for (const fill of replay.stride > 1 ? fills : []) {
      const sides = AXES.map((each) => (each === axis ? 1 : Math.min(fill[each + 3] + 1, region[each + 3]) - Math.max(fill[each], region[each])));
      for (const cut of [fill[axis], fill[axis + 3] + 1].filter(isExtra)) {
        areas.set(cut, (areas.get(cut) ?? 0) + sides[0] * sides[1] * sides[2]);
      }
    }
    const largest = [...areas].sort((a, b) => b[1] - a[1]).slice(0, 16).map(([cut]) => cut);
    const aroundTarget = target === null ? [] : [target[axis], target[axis] + 1].filter(isExtra);
    const regular = Array.from({ length: (high - low) / replay.stride + 1 }, (_, step) => low + step * replay.stride);
    return [...new Set([...regular, ...largest, ...aroundTarget])].sort((a, b) => a - b);
  }

  /** @type {(place: Vector) => Box} A place is a box's number along each axis. */
  boxAt(place) {
    const [xs, ys, zs] = this.cuts;
    return [xs[place[0]], ys[place[1]], zs[place[2]], xs[place[0] + 1], ys[place[1] + 1], zs[place[2] + 1]];
  }

  /** @type {(place: Vector) => BlockType} Outside the region there is air. */
  typeAt(place) {
    const isInside = place.every((index, axis) => index >= 0 && index < this.size[axis]);
    return replay.types[isInside ? this.types[dot(place, this.steps)] : 0];
  }

  /**
   * Visits the boxes that are not air. On a grid, going from the far side to the near one on each axis
   * paints in the right order.
   * @type {(toward: Vector, visit: (place: Vector) => void) => void}
   */
  farToNear(toward, visit) {
    const [xs, ys, zs] = this.size.map((count, axis) => Array.from({ length: count }, (_, step) => (toward[axis] > 0 ? step : count - 1 - step)));
    for (const y of ys) {
      for (const x of xs) {
        for (const z of zs) {
          if (this.types[x * this.steps[0] + y * this.steps[1] + z] !== 0) visit([x, y, z]);
        }
      }
    }
  }
}
