// What a view shows of one tick: the floor, the blocks, the player and the marks. Lengths are in cells.
"use strict";

const BLOCK_EDGE = { color: "#0002", width: 0.7 };
const GHOST_EDGE = { color: "#0007", width: 0.8, dashes: [3, 3] };

/** @type {(feet: Vector, row: Row) => Box} The row gives the height, which follows the pose. */
const bodyAt = ([x, y, z], row) => [x - BODY_WIDTH / 2, y, z - BODY_WIDTH / 2, x + BODY_WIDTH / 2, y + row[13] / replay.cellSize, z + BODY_WIDTH / 2];

/** Paints the blocks around a body. Those that would hide it are cut away, and leave ghosts. */
class BlockPainter {
  /**
   * @param {View} view
   * @param {Box} body
   * @param {Vector | null} target It is never cut away.
   */
  constructor(view, body, target) {
    this.view = view;
    this.body = body;
    this.middle = middleOf(body);
    this.target = target;
    this.toward = view.forward.map((part) => (part > 0 ? -1 : 1));
  }

  /** @type {(box: Box) => boolean} */
  isCutAway(box) {
    const { view, body, target } = this;
    if (target?.every((low, axis) => low === box[axis])) return false;
    if (view.pitch === -90) return box[1] >= body[4] - 1e-6;
    const offset = minus(middleOf(box), this.middle);
    const depth = dot(offset, view.forward);
    if (view.pitch === 0) return depth + dot(minus(box.slice(3), box), view.forward.map(Math.abs)) / 2 <= -0.495 * BODY_WIDTH;
    const apart = Math.hypot(dot(offset, view.right), dot(offset, view.up));
    return box[1] >= body[1] - 1e-6 && depth < -0.5 * replay.stride && apart < 2.5 * replay.stride;
  }

  /** @type {(box: Box) => number} Where the view is straight on, depth would not show without a fade. */
  fadeOf(box) {
    const depth = dot(minus(middleOf(box), this.middle), this.view.forward) / replay.stride;
    if (this.view.pitch === 0) return clamp((depth - 0.5) * 0.5, 0, 0.7);
    return this.view.pitch === -90 ? clamp((depth - 0.5) * 0.1, 0, 0.7) : 0;
  }

  /**
   * @param {Box} box Of one cell or of several, all of this type.
   * @param {BlockType} type
   * @param {boolean} isGhost
   * @param {boolean[]} isCovered For each axis, whether a neighbour covers the side toward the view.
   */
  paintBox(box, type, isGhost, isCovered) {
    const { view, toward } = this;
    const fade = isGhost ? 0 : this.fadeOf(box);
    const opacity = isGhost ? type.opacity * (view.isFlat ? 0.12 : 0.3) : type.opacity;
    for (const shape of [...type.boxes].sort((a, b) => dot(minus(middleOf(b), middleOf(a)), view.forward))) {
      /** @type {(axis: number) => string | null} */
      const fillOf = (axis) => {
        if (isCovered[axis] && (toward[axis] > 0 ? shape[axis + 3] === 1 : shape[axis] === 0)) return null;
        const light = view.isFlat ? 1 : [0.72, 1, 0.86][axis];
        return `rgb(${type.color.map((part) => part * light * (1 - fade) + 238 * fade).join(" ")} / ${opacity})`;
      };
      view.box(shape.map((side, index) => box[index] + side - (index < 3 ? 0 : 1)), fillOf, isGhost ? GHOST_EDGE : BLOCK_EDGE);
    }
  }

  /** @type {(grid: Grid, place: Vector) => BlockType} In a flat view, the first thing behind a ghost that is not more of it. */
  typeBehind(grid, place) {
    let behind = place;
    while (grid.typeAt(behind) === grid.typeAt(place) && this.isCutAway(grid.boxAt(behind))) {
      behind = behind.map((index, axis) => index + this.view.forward[axis]);
    }
    return grid.typeAt(behind);
  }

  /** @param {Grid} grid */
  paint(grid) {
    grid.farToNear(this.toward, (place) => {
      const [box, type] = [grid.boxAt(place), grid.typeAt(place)];
      const isGhost = this.isCutAway(box);
      const isCovered = AXES.map((axis) => {
        if (this.view.forward[axis] === 0) return true;
        const neighbour = place.map((index, each) => index + (each === axis ? this.toward[axis] : 0));
        const next = grid.typeAt(neighbour);
        return (next.hides || (next === type && type.opacity < 1)) && (isGhost || !this.isCutAway(grid.boxAt(neighbour)));
      });
      if (type.hides && (isCovered.every(Boolean) || !this.view.shows(this.view.outlineOf(box)))) return;
      // The ghost of a wall or a floor that goes on through the cut would only blur it.
      if (isGhost && this.view.isFlat && this.typeBehind(grid, place) === type) return;
      this.paintBox(box, type, isGhost, isCovered);
    });
  }
}

/** @type {(view: View, middle: Vector) => Box} The cells to draw. A flat view needs fewer in depth. */
function regionOf(view, middle) {
  const { stride } = replay;
  const reach = AXES.map((axis) => (view.pitch === 0 && view.forward[axis] !== 0 ? 3 : axis === 1 ? 10 : 13));
  const centre = AXES.map((axis) => Math.floor((view.isFlat && view.forward[axis] !== 0 ? middle : view.centre)[axis] / stride));
  return [...AXES.map((axis) => centre[axis] - reach[axis]), ...AXES.map((axis) => centre[axis] + reach[axis] + 1)].map((side) => side * stride);
}

/** @type {(view: View, top: number) => void} */
function drawFloor(view, top) {
  const { pen, size } = view;
  const [x, , z] = view.centre.map((part) => Math.floor(part / replay.stride) * replay.stride);
  pen.fillStyle = "#c9ccd0";
  pen.fillRect(0, view.pitch === 0 ? clamp(view.project([x, top, z])[1], 0, size[1]) : 0, size[0], size[1]);
  const far = 30 * replay.stride;
  for (let step = -far; step <= far && view.pitch !== 0; step += replay.stride) {
    view.line([[x + step, top, z - far], [x + step, top, z + far], null, [x - far, top, z + step], [x + far, top, z + step]], BLOCK_EDGE);
  }
}

/** @type {(view: View, blocks: Blocks, body: Box, row: Row) => void} */
function drawWorld(view, blocks, body, row) {
  const [target, targetType] = [row[6], row[12]];
  if (replay.floor !== null) drawFloor(view, replay.floor / replay.cellSize);
  const painter = new BlockPainter(view, body, target);
  const region = regionOf(view, painter.middle);
  painter.paint(new Grid(blocks, region, target));
  if (target === null) return;
  const cell = [...target, ...target.map((low) => low + 1)];
  if (targetType !== null && !reachesInto([...target, ...target], region)) painter.paintBox(cell, replay.types[targetType], false, []);
  view.box(cell, () => "#0000", { color: "#000a", width: 1.2 });
}

/** @type {(view: View, index: number) => void} */
function drawTrail(view, index) {
  view.trace(replay.rows.slice(Math.max(0, index - 3000), index + 1).map(([feet]) => (isDrawable(feet) ? inCells(feet) : null)));
  view.ink({ color: "#fff", width: 4 });
  view.ink({ color: "#0072b2", width: 2 });
}

/** @type {(view: View, row: Row) => Label[]} The eye is named only where it should not be. */
function drawPlayer(view, row) {
  const [position, , , , eye, aim] = row;
  const body = bodyAt(inCells(position), row);
  view.box(body, () => "#d55e0066", { color: "#a33f00", width: 2 });
  if (!isDrawable(eye)) return [];
  const point = inCells(eye);
  if (isDrawable(aim)) view.line([point, inCells(aim)], { color: "#222", width: 1, dashes: [2, 2] });
  view.disc(point, 2.5, "#fff", { color: "#222", width: 1.2 });
  const isInBody = point.every((part, axis) => part >= body[axis] - 1e-3 && part <= body[axis + 3] + 1e-3);
  return isInBody ? [] : [{ text: "eye", color: "#222", subject: view.outlineOf([...point, ...point]) }];
}

/**
 * @param {View} view
 * @param {Blocks} blocks
 * @param {number} index Of the row.
 * @param {FailureScene | undefined} failure If given, the view holds that, and does not follow the player.
 */
function drawScene(view, blocks, index, failure) {
  const row = replay.rows[index];
  const seen = lastSeen(index);
  const feet = failure?.focus ?? replay.rows[seen]?.[0];
  if (feet === undefined) return view.begin([0, 0, 0], null);
  const body = bodyAt(inCells(feet), row);
  const frame = failure ? inCells([...failure.low, ...failure.high]) : null;
  view.begin(middleOf(frame ?? body), frame);
  drawWorld(view, blocks, body, row);
  drawTrail(view, index);

  const marks = [...(failure?.marks ?? LASTING_MARKS)];
  if (seen !== index && !marks.some((mark) => mark.kind === "lost_body")) {
    const units = body.map((side) => side * replay.cellSize);
    marks.push({ kind: "lost_body", label: whyNotDrawable(row[0]), from: units.slice(0, 3), to: units.slice(3) });
  }
  const labels = marks.map((mark) => drawMark(view, mark, frame));
  drawLabels(view, [...labels, ...(seen === index ? drawPlayer(view, row) : [])]);
}
