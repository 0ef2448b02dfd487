// The world at a tick, and how it is drawn. Lengths are in cells unless they say otherwise.
"use strict";

/**
 * @typedef {number[]} Vector
 * @typedef {number[]} Fill The low cell, the high cell, and the number of a type.
 * @typedef {{name: string, color: Vector, opacity: number, boxes: number[][], hides: boolean}} BlockType
 * @typedef {{tick: number, text: string}} Remark
 * @typedef {[position: Vector, velocity: Vector, yaw: number, pitch: number, eye: Vector, aim: Vector,
 *   target: Vector | null, held: number, analog: Vector, footing: string, mode: string, health: number]} Row
 * @typedef {{rows: Row[], preset: string, tickRate: number, firstTick: number, runTicks: number,
 *   opensOn: number, cellSize: number, floor: number | null, width: number, height: number,
 *   actions: string[], types: BlockType[], fills: Fill[], edits: {tick: number, fill: Fill}[],
 *   events: Remark[], failures: Remark[]}} Replay
 */

/** @type {Replay} */
const replay = JSON.parse(document.getElementById("data")?.textContent ?? "");

const AXES = [0, 1, 2];
const CHUNK = 16;

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
/** @type {(units: Vector) => Vector} */
const inCells = (units) => units.map((length) => length / replay.cellSize);

/** The blocks at one tick. A chunk is filled in when it is first looked at. */
class Blocks {
  constructor() {
    /** @type {Map<string, Fill[]>} No fill of the first tick crosses a chunk's border. */
    this.fills = new Map();
    /** @type {Map<string, Uint16Array>} */
    this.chunks = new Map();
    this.editsDone = 0;
    for (const fill of replay.fills) {
      const key = AXES.map((axis) => fill[axis] >> 4).join();
      this.fills.set(key, this.fills.get(key) ?? []).get(key)?.push(fill);
    }
  }

  /** @param {number} tick */
  goTo(tick) {
    const done = replay.edits.filter((edit) => edit.tick <= tick).length;
    if (done !== this.editsDone) this.chunks.clear();
    this.editsDone = done;
  }

  /** @type {(x: number, y: number, z: number) => BlockType} */
  at(x, y, z) {
    const key = `${x >> 4},${y >> 4},${z >> 4}`;
    const chunk = this.chunks.get(key) ?? this.build(key);
    return replay.types[chunk[((x & 15) * CHUNK + (y & 15)) * CHUNK + (z & 15)]];
  }

  /** @type {(key: string) => Uint16Array} */
  build(key) {
    const corner = key.split(",").map((index) => Number(index) * CHUNK);
    const chunk = new Uint16Array(CHUNK ** 3);
    const edits = replay.edits.slice(0, this.editsDone).map((edit) => edit.fill);
    for (const fill of [...(this.fills.get(key) ?? []), ...edits]) {
      const low = AXES.map((axis) => Math.max(fill[axis] - corner[axis], 0));
      const high = AXES.map((axis) => Math.min(fill[axis + 3] - corner[axis], CHUNK - 1));
      for (let x = low[0]; x <= high[0] && low[2] <= high[2]; x++) {
        for (let y = low[1]; y <= high[1]; y++) {
          const row = (x * CHUNK + y) * CHUNK;
          chunk.fill(fill[6], row + low[2], row + high[2] + 1);
        }
      }
    }
    this.chunks.set(key, chunk);
    return chunk;
  }
}

/** A view without perspective that follows the player, and cuts away what would hide it. */
class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} yaw In degrees, as the player's is, and so is the pitch.
   * @param {number} pitch
   * @param {Vector} reach How many cells are drawn on each side of the player.
   */
  constructor(canvas, yaw, pitch, reach) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.yaw = yaw;
    this.pitch = pitch;
    this.reach = reach;
    this.cellsHigh = Math.max(11, (3 * replay.height) / replay.cellSize);
    this.centre = [0, 0, 0];
    this.forward = [0, 0, 0];
    this.right = [0, 0, 0];
    this.up = [0, 0, 0];
  }

  /** @param {Vector} centre */
  begin(centre) {
    const { canvas } = this.pen;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const [sinYaw, cosYaw, sinPitch, cosPitch] = [this.yaw, this.yaw + 90, this.pitch, this.pitch + 90].map(
      (degrees) => Math.round(Math.sin((degrees * Math.PI) / 180) * 1e9) / 1e9,
    );
    this.centre = centre;
    this.forward = [-sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch];
    this.right = [cosYaw, 0, -sinYaw];
    this.up = [sinYaw * sinPitch, cosPitch, cosYaw * sinPitch];
    this.pen.lineJoin = "round";
  }

  /** @param {Vector[]} points */
  trace(points) {
    const { width, height } = this.pen.canvas;
    const scale = height / this.cellsHigh;
    this.pen.beginPath();
    for (const point of points) {
      const offset = minus(point, this.centre);
      this.pen.lineTo(width / 2 + dot(offset, this.right) * scale, height / 2 - dot(offset, this.up) * scale);
    }
  }

  /** @type {(points: Vector[], color: string, width: number) => void} */
  stroke(points, color, width) {
    this.trace(points);
    this.pen.strokeStyle = color;
    this.pen.lineWidth = width * devicePixelRatio;
    this.pen.stroke();
  }

  /**
   * Draws the faces of a box that look toward the view.
   * @param {number[]} box Its low corner, then its high one.
   * @param {(axis: number) => string | null} fillOf Null leaves that face out.
   * @param {string} edge
   * @param {number} width
   */
  box(box, fillOf, edge, width) {
    for (const axis of AXES) {
      const fill = this.forward[axis] === 0 ? null : fillOf(axis);
      if (fill === null) continue;
      const corners = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0]].map(([u, v]) => {
        const sides = [this.forward[axis] < 0 ? 3 : 0, u, v];
        return AXES.map((each) => box[each + sides[(each - axis + 3) % 3]]);
      });
      this.trace(corners);
      this.pen.fillStyle = fill;
      this.pen.fill();
      this.stroke(corners, edge, width);
    }
  }

  /** @type {(cell: Vector, feet: Vector) => boolean} */
  isCutAway(cell, feet) {
    const offset = minus([cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5], this.centre);
    if (this.pitch === 0) return dot(offset, this.forward) < -0.5;
    if (this.pitch === -90) return cell[1] >= feet[1] + replay.height / replay.cellSize;
    const apart = Math.hypot(dot(offset, this.right), dot(offset, this.up));
    return cell[1] >= feet[1] && dot(offset, this.forward) < -0.9 && apart < 2.5;
  }

  /** @type {(blocks: Blocks, feet: Vector) => void} */
  drawBlocks(blocks, feet) {
    const middle = this.centre.map(Math.floor);
    const toward = this.forward.map((part) => (part > 0 ? -1 : 1));
    // On a grid, going from the far side to the near one on each axis paints in the right order.
    const [xs, ys, zs] = AXES.map((axis) =>
      Array.from({ length: 2 * this.reach[axis] + 1 }, (_, step) => middle[axis] + (step - this.reach[axis]) * toward[axis]),
    );
    /** @type {(cell: Vector) => BlockType} */
    const shown = (cell) => {
      const type = blocks.at(cell[0], cell[1], cell[2]);
      const isOutside = () => AXES.some((axis) => Math.abs(cell[axis] - middle[axis]) > this.reach[axis]);
      return type.boxes.length === 0 || isOutside() || this.isCutAway(cell, feet) ? replay.types[0] : type;
    };
    for (const y of ys) {
      for (const x of xs) {
        for (const z of zs) this.drawBlock([x, y, z], shown, toward);
      }
    }
  }

  /** @type {(cell: Vector, shown: (cell: Vector) => BlockType, toward: Vector) => void} */
  drawBlock(cell, shown, toward) {
    const type = shown(cell);
    if (type.boxes.length === 0) return;
    // Where the view is straight on, depth would not show without a fade.
    const isFlat = this.pitch === 0 || this.pitch === -90;
    const fade = isFlat ? Math.min(Math.max(dot(minus(cell.map((low) => low + 0.5), this.centre), this.forward) - 0.5, 0) * (this.pitch === 0 ? 0.5 : 0.1), 0.7) : 0;
    /** @type {(box: number[]) => number} */
    const depthOf = (box) => dot(box, this.forward) + dot(box.slice(3), this.forward);
    for (const box of [...type.boxes].sort((a, b) => depthOf(b) - depthOf(a))) {
      /** @type {(axis: number) => string | null} */
      const fillOf = (axis) => {
        const next = shown(cell.map((low, each) => low + (each === axis ? toward[axis] : 0)));
        const isAtBorder = toward[axis] > 0 ? box[axis + 3] === 1 : box[axis] === 0;
        if (isAtBorder && (next.hides || (next === type && type.opacity < 1))) return null;
        const light = isFlat ? 1 : [0.72, 1, 0.86][axis];
        return `rgb(${type.color.map((part) => part * light * (1 - fade) + 238 * fade).join(" ")} / ${type.opacity})`;
      };
      this.box(box.map((side, index) => side + cell[index % 3]), fillOf, "#0002", 0.7);
    }
  }

  /** @param {number} top In units. */
  drawFloor(top) {
    const [x, , z] = this.centre.map(Math.floor);
    const y = top / replay.cellSize;
    const far = 200;
    this.box([x - far, y - far, z - far, x + far, y, z + far], (axis) => (axis === 1 || this.pitch === 0 ? "#c9ccd0" : null), "#0000", 0);
    for (let step = -30; step <= 30 && this.pitch !== 0; step++) {
      this.stroke([[x + step, y, z - 30], [x + step, y, z + 30]], "#0002", 0.7);
      this.stroke([[x - 30, y, z + step], [x + 30, y, z + step]], "#0002", 0.7);
    }
  }

  /** @type {(blocks: Blocks, index: number) => void} */
  draw(blocks, index) {
    const [position, , , , eye, aim, target] = replay.rows[index];
    const feet = inCells(position);
    const [half, height] = inCells([replay.width / 2, replay.height]);
    this.begin([feet[0], feet[1] + height / 2, feet[2]]);
    if (replay.floor !== null) this.drawFloor(replay.floor);
    this.drawBlocks(blocks, feet);

    const trail = replay.rows.slice(Math.max(0, index - 3000), index + 1).map((row) => inCells(row[0]));
    this.stroke(trail, "#fff", 4);
    this.stroke(trail, "#0072b2", 2);
    if (target !== null) this.box([...target, ...target.map((low) => low + 1)], () => "#0000", "#000a", 1.2);
    const body = [feet[0] - half, feet[1], feet[2] - half, feet[0] + half, feet[1] + height, feet[2] + half];
    this.box(body, () => "#d55e0066", "#a33f00", 2);
    this.stroke([inCells(eye), inCells(aim)], "#b0003a", 1.5);
  }
}
