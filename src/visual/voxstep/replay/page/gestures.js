// Turning and zooming a view, by mouse or by touch.
"use strict";

/** @type {(view: View, redraw: () => void) => void} */
function followGestures(view, redraw) {
  const figure = /** @type {HTMLElement} */ (view.pen.canvas.parentElement);
  /** @type {Map<number, number[]>} Where each pointer that is down was last. */
  const pointers = new Map();
  const spread = () => {
    const [a, b] = pointers.values();
    return Math.max(Math.hypot(a[0] - b[0], a[1] - b[1]), 1);
  };

  figure.addEventListener("pointerdown", (down) => {
    pointers.set(down.pointerId, [down.clientX, down.clientY]);
    // A finger is captured anyway.
    if (down.pointerType === "mouse") figure.setPointerCapture(down.pointerId);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    figure.addEventListener(type, (up) => pointers.delete(up.pointerId));
  }
  figure.addEventListener("pointermove", (move) => {
    const last = pointers.get(move.pointerId);
    if (last === undefined) return;
    const before = pointers.size > 1 ? spread() : null;
    pointers.set(move.pointerId, [move.clientX, move.clientY]);
    if (before !== null) {
      view.zoom(spread() / before);
    } else if (!view.isFlat) {
      view.yaw -= (move.clientX - last[0]) / 2;
      view.pitch = clamp(view.pitch - (move.clientY - last[1]) / 2, -89, -1);
    }
    redraw();
  });
  figure.addEventListener("wheel", (turn) => {
    turn.preventDefault();
    // A pinch on a touchpad comes as many small turns.
    view.zoom(1.15 ** -(turn.ctrlKey ? clamp(turn.deltaY / 15, -1, 1) : Math.sign(turn.deltaY)));
    redraw();
  });
}
