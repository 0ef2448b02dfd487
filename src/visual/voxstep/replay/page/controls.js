// The page around the views: playing, stepping and the state.
"use strict";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLCanvasElement} */
const canvasIn = (id) => /** @type {HTMLCanvasElement} */ (element(id).firstElementChild);

const slider = /** @type {HTMLInputElement} */ (element("tick"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const blocks = new Blocks();

let tick = replay.opensOn;
/** @type {{time: number, tick: number} | null} Where playing last began. */
let playing = null;
/** @type {Remark | null} Of several failures on one tick, the views hold this one. */
let chosenFailure = null;

/** The failure whose move this tick is in. The views would jump if they held it while playing. */
function failureShown() {
  const here = replay.failures.filter(({ scene, tick: last }) => playing === null && scene && tick >= scene.firstTick && tick <= last);
  return (here.find((failure) => failure === chosenFailure) ?? here.find((failure) => failure.tick === tick) ?? here[0])?.scene;
}

const travel = minus(replay.rows[Math.max(lastSeen(replay.rows.length - 1), 0)][0], replay.rows[0][0]);
const usualAxis = failureShown()?.acrossAxis ?? (Math.abs(travel[0]) > Math.abs(travel[2]) ? 0 : 2);
const orbit = new View(canvasIn("orbit"), failureShown() ? 45 * usualAxis + 25 : replay.rows[0][2] + 35, -30);
const side = new View(canvasIn("side"), 0, 0);
const views = [orbit, new View(canvasIn("top"), 0, -90), side];

const address = new Address(stopAt);
const eventList = new EventList(element("events"), (event) => jumpTo(event.tick));
const keyLights = replay.actions.map((action) => append(element("keys"), "li", action));

function showState() {
  const [position, velocity, yaw, pitch, , , target, held, analog, footing, mode, health, targetType] =
    replay.rows[tick - replay.firstTick];
  /** @type {(vector: Vector) => string} */
  const listed = (vector) => vector.map((part) => (Number.isNaN(part) ? "not a number" : Number(part.toFixed(4)))).join(", ");
  const facts = {
    tick: `${tick} (${(tick / replay.tickRate).toFixed(3)} s)`,
    position: listed(position),
    velocity: listed(velocity),
    "yaw, pitch": listed([yaw, pitch]),
    analog: listed(analog),
    state: `${mode}, ${footing}`,
    health: listed([health]),
    target: target === null ? "none" : `${targetType === null ? "the floor" : replay.types[targetType].name} at ${listed(target)}`,
  };
  element("state").replaceChildren(...Object.entries(facts).flatMap(([name, value]) => [
    append(element("state"), "dt", name),
    append(element("state"), "dd", value),
  ]));
  keyLights.forEach((light, bit) => light.classList.toggle("held", ((held >> bit) & 1) === 1));

  const seen = lastSeen(tick - replay.firstTick);
  const lastPlace = seen < 0 ? "" : ` The outline is the body at tick ${replay.firstTick + seen}.`;
  element("lost").hidden = isDrawable(position);
  element("lost").textContent = isDrawable(position) ? "" : `The position is ${whyNotDrawable(position)}.${lastPlace}`;
}

function drawViews() {
  const failure = failureShown();
  const runsEastWest = (failure?.acrossAxis ?? usualAxis) === 0;
  side.yaw = runsEastWest ? 0 : 90;
  element("side").children[1].textContent = `From the side, ${runsEastWest ? "east" : "north"} on the right`;
  for (const view of views) drawScene(view, blocks, tick - replay.firstTick, failure);
}

/** @param {number} wanted */
function show(wanted) {
  tick = clamp(wanted, replay.firstTick, lastTick);
  slider.value = String(tick);
  address.follow(tick);
  blocks.goTo(tick);
  showState();
  eventList.showLatestAt(tick);
  drawViews();
}

/** @param {number} wanted */
function stopAt(wanted) {
  playing = null;
  element("play").textContent = "Play";
  show(wanted);
}

/** @param {number} wanted Back undoes this. */
function jumpTo(wanted) {
  address.jump(clamp(wanted, replay.firstTick, lastTick));
  stopAt(wanted);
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
  const { events } = replay;
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": playOrPause,
    ArrowLeft: () => stopAt(tick - step),
    ArrowRight: () => stopAt(tick + step),
    ArrowUp: () => stopAt(events[countWhile(events, (event) => event.tick < tick) - 1]?.tick ?? replay.firstTick),
    ArrowDown: () => stopAt(events[countWhile(events, (event) => event.tick <= tick)]?.tick ?? lastTick),
    Home: () => stopAt(replay.firstTick),
    End: () => stopAt(lastTick),
  };
  if (press.key in actions && !press.altKey && !press.ctrlKey && !press.metaKey && press.target !== speed) {
    press.preventDefault();
    actions[press.key]();
  }
}

function describeRun() {
  const held = replay.firstTick === lastTick ? `tick ${lastTick}` : `ticks ${replay.firstTick} to ${lastTick}`;
  const part = replay.rows.length <= replay.runTicks ? `; this page has ${held}` : "";
  const player = replay.playedBy === null ? `preset ${replay.preset}` : `by a ${replay.playedBy}`;
  element("about").textContent = `${counted(replay.runTicks, "tick")} at ${replay.tickRate} Hz, ${player}${part}`;
  element("orbit").children[1].prepend(`Blocks within ${replay.reach} cells. `);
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
for (const view of views) followGestures(view, drawViews);
addEventListener("resize", drawViews);

slider.min = String(replay.firstTick);
slider.max = String(lastTick);
describeRun();
listFailures(element("failures"), (failure) => {
  chosenFailure = failure;
  jumpTo(failure.tick);
});
show(Address.tick());
