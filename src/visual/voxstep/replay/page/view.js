// A canvas, and the projection onto it. Lengths are in cells, and on the canvas in CSS pixels.
"use strict";

const [BODY_WIDTH, BODY_HEIGHT] = inCells([replay.width, replay.height]);
/** Six bodies. */
const USUAL_CELLS_HIGH = 6 * Math.max(BODY_WIDTH, BODY_HEIGHT);

/** @typedef {{color: string, width: number, dashes?: number[]}} Stroke */

/** A view without perspective. */
class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} yaw In degrees, as the player's is, and so is the pitch.
   * @param {number} pitch
   */
  constructor(canvas, yaw, pitch) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.yaw = yaw;
    this.pitch = pitch;
    this.cellsHigh = USUAL_CELLS_HIGH;
    this.size = [0, 0];
    this.scale = 1;
    this.centre = [0, 0, 0];
    this.forward = [0, 0, 0];
    this.right = [0, 0, 0];
    this.up = [0, 0, 0];
  }

  get isFlat() {
    return this.pitch === 0 || this.pitch === -90;
  }

  /** @param {number} factor */
  zoom(factor) {
    this.cellsHigh = clamp(this.cellsHigh / factor, USUAL_CELLS_HIGH / 50, USUAL_CELLS_HIGH * 40);
  }

  /**
   * Clears the canvas.
   * @param {Vector} centre
   * @param {Box | null} frame If given, it fills the view, but for the zoom.
   */
  begin(centre, frame) {
    const { canvas } = this.pen;
    this.size = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = this.size.map((length) => length * devicePixelRatio);
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.lineJoin = "round";
    const [sinYaw, cosYaw, sinPitch, cosPitch] = [this.yaw, this.yaw + 90, this.pitch, this.pitch + 90].map(
      (degrees) => Math.round(Math.sin((degrees * Math.PI) / 180) * 1e9) / 1e9,
    );
    this.centre = centre;
    this.forward = [-sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch];
    this.right = [cosYaw, 0, -sinYaw];
    this.up = [sinYaw * sinPitch, cosPitch, cosYaw * sinPitch];
    this.scale = this.size[1] / this.cellsHigh;
    if (frame !== null) {
      const sides = minus(frame.slice(3), frame);
      const fits = [this.right, this.up].map((way, index) => this.size[index] / dot(way.map(Math.abs), sides));
      this.scale = (Math.min(...fits) * USUAL_CELLS_HIGH) / this.cellsHigh;
    }
  }

  /** @type {(point: Vector) => number[]} */
  project(point) {
    const offset = minus(point, this.centre);
    return [this.size[0] / 2 + dot(offset, this.right) * this.scale, this.size[1] / 2 - dot(offset, this.up) * this.scale];
  }

  /** @type {(box: Box) => number[]} Its left, top, right and bottom on the canvas. */
  outlineOf(box) {
    const [x, y] = this.project(middleOf(box));
    const sides = minus(box.slice(3), box);
    const [across, up] = [this.right, this.up].map((way) => (dot(way.map(Math.abs), sides) * this.scale) / 2);
    return [x - across, y - up, x + across, y + up];
  }

  /** @type {(outline: number[]) => boolean} */
  shows([left, top, right, bottom]) {
    return right >= 0 && bottom >= 0 && left <= this.size[0] && top <= this.size[1];
  }

  /** @type {(points: (Vector | null)[]) => void} A null leaves a gap. */
  trace(points) {
    this.pen.beginPath();
    points.forEach((point, index) => {
      if (point === null) return;
      const [x, y] = this.project(point);
      if (points[index - 1]) this.pen.lineTo(x, y);
      else this.pen.moveTo(x, y);
    });
  }

  /** @type {(stroke: Stroke) => void} Along the last path. */
  ink({ color, width, dashes = [] }) {
    this.pen.strokeStyle = color;
    this.pen.lineWidth = width;
    this.pen.setLineDash(dashes);
    this.pen.stroke();
  }

  /** @type {(points: (Vector | null)[], stroke: Stroke) => void} */
  line(points, stroke) {
    this.trace(points);
    this.ink(stroke);
  }

  /** @type {(point: Vector, radius: number, fill: string, edge: Stroke) => void} */
  disc(point, radius, fill, edge) {
    const [x, y] = this.project(point);
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = fill;
    this.pen.fill();
    this.ink(edge);
  }

  /**
   * Draws the faces of a box that look toward the view.
   * @param {Box} box
   * @param {(axis: number) => string | null} fillOf Null leaves that face out.
   * @param {Stroke} edge
   */
  box(box, fillOf, edge) {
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
      this.ink(edge);
    }
  }
}
