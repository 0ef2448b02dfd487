// What the views point out of a failure, over all else: boxes, arrows and their labels.
"use strict";

/** @type {Record<string, Stroke & {fill: string}>} By a mark's kind. plot/close_up.cpp has the same. */
const MARK_LOOKS = {
  box: { color: "#b0003a", width: 2.5, fill: "#e0003a66" },
  earlier_body: { color: "#555555", width: 1.5, fill: "#0000", dashes: [5, 3] },
  body: { color: "#a33f00", width: 1.5, fill: "#0000", dashes: [5, 3] },
  lost_body: { color: "#b0003a", width: 2, fill: "#0000", dashes: [5, 3] },
  move: { color: "#222222", width: 2, fill: "#0000" },
  arrow: { color: "#6a1b9a", width: 2, fill: "#0000" },
};

/** @type {(mark: Mark) => boolean} As the endless floor is, or the bounds of a level. */
const isVast = (mark) => Math.max(...inCells(minus(mark.to, mark.from))) > 2 * USUAL_CELLS_HIGH;

/** The first failure's boxes stay marked on other ticks, so that one sees it coming. */
const LASTING_MARKS = replay.failures.slice(0, 1).flatMap(({ scene, tick }) =>
  (scene?.marks ?? []).filter((mark) => mark.kind === "box" && !isVast(mark)).map((mark) => ({ ...mark, label: `tick ${tick}: ${mark.label}` })));

/** @typedef {{text: string, color: string, subject: number[]}} Label The subject is an outline on the canvas. */

/** @type {(view: View, tail: Vector, tip: Vector, look: Stroke) => void} */
function drawArrow(view, tail, tip, look) {
  const [[tailX, tailY], [x, y]] = [view.project(tail), view.project(tip)];
  const length = Math.hypot(tailX - x, tailY - y);
  if (length < 3) return view.disc(tip, 1, look.color, look);
  const [backX, backY] = [tailX - x, tailY - y].map((part) => (part / length) * Math.min(length, 10));
  view.trace([tail, tip]);
  view.pen.moveTo(x + backX - 0.4 * backY, y + backY + 0.4 * backX);
  view.pen.lineTo(x, y);
  view.pen.lineTo(x + backX + 0.4 * backY, y + backY - 0.4 * backX);
  view.ink(look);
}

/** @type {(view: View, mark: Mark, frame: Box | null) => Label} */
function drawMark(view, mark, frame) {
  const look = MARK_LOOKS[mark.kind];
  const [from, to] = [inCells(mark.from), inCells(mark.to)];
  const middle = middleOf([...from, ...to]);
  const [x, y] = view.project(middle);
  const label = { text: mark.label, color: look.color, subject: [x - 4, y - 4, x + 4, y + 4] };
  if (mark.kind === "move" || mark.kind === "arrow") {
    drawArrow(view, from, to, look);
    return label;
  }
  // At a slant, a vast box would tint all of the view and show no edge.
  const limit = isVast(mark) && !view.isFlat ? frame : null;
  const box = [...from, ...to].map((side, index) => (limit === null ? side : clamp(side, limit[index % 3], limit[(index % 3) + 3])));
  const outline = view.outlineOf(box);
  if (Math.max(outline[2] - outline[0], outline[3] - outline[1]) < 5) {
    view.disc(middle, 3, look.fill, look);
    return label;
  }
  view.box(box, () => (isVast(mark) ? "#e0003a22" : look.fill), look);
  return { ...label, subject: outline };
}

/** @type {(a: number[], b: number[]) => number} */
const sharedArea = (a, b) => Math.max(Math.min(a[2], b[2]) - Math.max(a[0], b[0]), 0) * Math.max(Math.min(a[3], b[3]) - Math.max(a[1], b[1]), 0);

/** @type {(view: View, labels: Label[]) => void} Each beside its subject, where it hides least. */
function drawLabels(view, labels) {
  const { pen, size } = view;
  const height = size[0] < 260 ? 13 : 16;
  pen.font = `bold ${height - 4}px system-ui, sans-serif`;
  pen.textBaseline = "middle";
  /** The caption is there already. */
  const taken = [[0, 0, size[0], height + 4]];
  /** @type {(place: number[]) => number} */
  const hiddenBy = (place) =>
    taken.reduce((sum, other) => sum + 20 * sharedArea(place, other), 0) + labels.reduce((sum, other) => sum + sharedArea(place, other.subject), 0);
  for (const { text, color, subject } of labels.filter((label) => view.shows(label.subject))) {
    const [left, top, right, bottom] = subject.map((side, index) => clamp(side, 0, size[index % 2]));
    const width = pen.measureText(text).width + 6;
    const [middleX, middleY] = [(left + right - width) / 2, (top + bottom - height) / 2];
    const place = [0, -height, height, -2 * height, 2 * height]
      .flatMap((slide) => [[right + 4, middleY + slide], [left - 4 - width, middleY + slide],
        [middleX, top - 4 - height - Math.abs(slide)], [middleX, bottom + 4 + Math.abs(slide)]])
      .map(([x, y]) => [clamp(x, 0, size[0] - width), clamp(y, 0, size[1] - height)])
      .map(([x, y]) => [x, y, x + width, y + height])
      .reduce((best, next) => (hiddenBy(next) < hiddenBy(best) - 0.01 ? next : best));
    taken.push(place);
    pen.fillStyle = "#fffc";
    pen.fillRect(place[0], place[1], width, height);
    pen.fillStyle = color;
    pen.fillText(text, place[0] + 3, place[1] + height / 2 + 1);
  }
}
