// The page around the scene: playing, stepping, the state, and the lists.
"use strict";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(parent: HTMLElement, tag: string, text?: string) => HTMLElement} */
function append(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

/** @type {(id: string) => HTMLCanvasElement} */
const canvasIn = (id) => /** @type {HTMLCanvasElement} */ (element(id).firstElementChild);

const slider = /** @type {HTMLInputElement} */ (element("tick"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const lastTick = replay.firstTick + replay.rows.length - 1;
const blocks = new Blocks();

const travel = minus(replay.rows[replay.rows.length - 1][0], replay.rows[0][0]);
const runsEastWest = Math.abs(travel[0]) > Math.abs(travel[2]);
const orbit = new View(canvasIn("orbit"), replay.rows[0][2] + 35, -30, [13, 8, 13]);
const views = [
  orbit,
  new View(canvasIn("top"), 0, -90, [13, 8, 7]),
  new View(canvasIn("side"), runsEastWest ? 0 : 90, 0, runsEastWest ? [13, 7, 3] : [3, 7, 13]),
];
element("side").children[1].textContent += runsEastWest ? ", east on the right" : ", north on the right";

let tick = replay.opensOn;
/** @type {{time: number, tick: number} | null} Where playing last began. */
let playing = null;

/** @type {(list: HTMLElement, remarks: Remark[]) => HTMLElement[]} */
function listRemarks(list, remarks) {
  return remarks.map((remark) => {
    const button = append(append(list, "li"), "button");
    append(button, "b", String(remark.tick));
    button.append(` ${remark.text}`);
    button.addEventListener("click", () => stopAt(remark.tick));
    return button;
  });
}

listRemarks(element("failures"), replay.failures);
const eventButtons = listRemarks(element("events"), replay.events);
const keyLights = replay.actions.map((action) => append(element("keys"), "li", action));

function showState() {
  const [position, velocity, yaw, pitch, , , target, held, analog, footing, mode, health] =
    replay.rows[tick - replay.firstTick];
  /** @type {(vector: Vector) => string} */
  const listed = (vector) => vector.map((part) => (part === null ? "not a number" : Number(part.toFixed(4)))).join(", ");
  const facts = {
    tick: `${tick} (${(tick / replay.tickRate).toFixed(3)} s)`,
    position: listed(position),
    velocity: listed(velocity),
    "yaw, pitch": listed([yaw, pitch]),
    analog: listed(analog),
    state: `${mode}, ${footing}`,
    health: String(health),
    target: target === null ? "none" : `${blocks.at(target[0], target[1], target[2]).name.replace(/^air$/, "the floor")} at ${listed(target)}`,
  };
  element("state").replaceChildren();
  for (const [name, value] of Object.entries(facts)) {
    append(element("state"), "dt", name);
    append(element("state"), "dd", value);
  }
  keyLights.forEach((light, bit) => light.classList.toggle("held", ((held >> bit) & 1) === 1));
}

function showLatestEvent() {
  element("events").querySelector(".current")?.classList.remove("current");
  const latest = eventButtons[replay.events.filter((event) => event.tick <= tick).length - 1];
  latest?.classList.add("current");
  latest?.scrollIntoView({ block: "nearest" });
}

/** @param {number} wanted */
function show(wanted) {
  tick = Math.min(Math.max(wanted, replay.firstTick), lastTick);
  slider.value = String(tick);
  blocks.goTo(tick);
  showState();
  showLatestEvent();
  for (const view of views) view.draw(blocks, tick - replay.firstTick);
}

/** @param {number} wanted */
function stopAt(wanted) {
  playing = null;
  element("play").textContent = "Play";
  show(wanted);
}

function advance() {
  if (playing === null) return;
  const seconds = ((performance.now() - playing.time) / 1000) * Number(speed.value);
  show(playing.tick + Math.floor(seconds * replay.tickRate));
  if (tick === lastTick) stopAt(tick);
  requestAnimationFrame(advance);
}

function playOrPause() {
  if (playing !== null) return stopAt(tick);
  playing = { time: performance.now(), tick: tick === lastTick ? replay.firstTick : tick };
  element("play").textContent = "Pause";
  requestAnimationFrame(advance);
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  const step = press.shiftKey ? 10 : 1;
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": playOrPause,
    ArrowLeft: () => stopAt(tick - step),
    ArrowRight: () => stopAt(tick + step),
    ArrowUp: () => stopAt(replay.events.filter((event) => event.tick < tick).pop()?.tick ?? replay.firstTick),
    ArrowDown: () => stopAt(replay.events.find((event) => event.tick > tick)?.tick ?? lastTick),
    Home: () => stopAt(replay.firstTick),
    End: () => stopAt(lastTick),
  };
  if (press.key in actions && !press.altKey && !press.ctrlKey && !press.metaKey && press.target !== speed) {
    press.preventDefault();
    actions[press.key]();
  }
}

document.addEventListener("keydown", onKey);
// Otherwise a focused button would also take the space bar's release for a click.
document.addEventListener("keyup", (press) => press.key === " " && press.preventDefault());
element("play").addEventListener("click", playOrPause);
slider.addEventListener("input", () => stopAt(Number(slider.value)));
speed.addEventListener("change", () => {
  playing &&= { time: performance.now(), tick };
  speed.blur();
});
element("orbit").addEventListener("pointermove", (move) => {
  if (move.buttons === 0) return;
  orbit.yaw -= move.movementX / 2;
  orbit.pitch = Math.min(Math.max(orbit.pitch - move.movementY / 2, -89), -1);
  show(tick);
});
for (const view of views) {
  view.pen.canvas.addEventListener("wheel", (turn) => {
    turn.preventDefault();
    view.cellsHigh = Math.min(Math.max(view.cellsHigh * (turn.deltaY > 0 ? 1.15 : 1 / 1.15), 1), 400);
    show(tick);
  });
}
addEventListener("resize", () => show(tick));

slider.min = String(replay.firstTick);
slider.max = String(lastTick);
const part = replay.rows.length <= replay.runTicks ? `; this page has ticks ${replay.firstTick} to ${lastTick}` : "";
element("about").textContent = `${replay.runTicks} ticks at ${replay.tickRate} Hz, preset ${replay.preset}${part}`;
show(tick);
