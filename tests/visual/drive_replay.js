// Drives the tour's replay page in headless Chromium with real key presses and clicks, over its
// debugging pipe. Usage: node drive_replay.js /PATH/page.html
"use strict";

const assert = require("assert");
const { spawn } = require("child_process");

const page = process.argv[2];
const flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking",
  "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--window-size=1300,800", `--user-data-dir=${page}.profile`];
const browser = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });

const waiting = new Map();
const notices = [];
let sessionId;
let unread = "";
browser.stdio[4].setEncoding("utf8").on("data", (text) => {
  const messages = (unread + text).split("\0");
  unread = messages.pop();
  for (const message of messages.map((json) => JSON.parse(json))) {
    if (message.id) waiting.get(message.id)(message.result);
    else notices.push(message);
  }
});

const send = (method, params = {}) => new Promise((resolve) => {
  waiting.set(waiting.size + 1, resolve);
  browser.stdio[3].write(`${JSON.stringify({ id: waiting.size, method, params, sessionId })}\0`);
});
const read = async (expression) => (await send("Runtime.evaluate", { expression, returnByValue: true }))?.result.value;
const until = async (expression) => {
  while (!(await read(expression))) await new Promise((resolve) => setTimeout(resolve, 20));
};
const tick = async () => Number(await read("document.getElementById('tick').value"));
const text = (selector) => read(`[...document.querySelectorAll('${selector}')].map((it) => it.textContent).join()`);

async function press(key, modifiers = 0) {
  for (const type of ["keyDown", "keyUp"]) await send("Input.dispatchKeyEvent", { type, key, modifiers });
}

async function click(selector) {
  const [x, y] = await read(`{ const it = document.querySelector('${selector}'); it.scrollIntoView({ block: "nearest" });
    const box = it.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }`);
  for (const type of ["mousePressed", "mouseReleased"]) await send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
}

async function drive() {
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  await send("Runtime.enable");
  await send("Network.enable");
  await send("Page.navigate", { url: `file://${page}` });
  await until("location.protocol === 'file:' && document.readyState === 'complete'");

  const name = "</script><img src=x> & é";
  assert.strictEqual(await read("document.title"), name);
  assert.strictEqual(await text("h1"), name);
  assert((await text("#failures button")).includes(name));
  assert.strictEqual(await read("document.images.length"), 0);

  assert.strictEqual(await tick(), 300, "it opens on the failure");
  assert((await text("#state")).includes("in water"));
  const picture = () => read("document.querySelector('#side canvas').toDataURL()");
  const before = await picture();
  await press("ArrowRight");
  await press("ArrowLeft", 8);
  assert.strictEqual(await tick(), 291);
  assert.notStrictEqual(await picture(), before);

  await click("#events li:nth-child(2) button");
  assert.strictEqual(await tick(), 39);
  assert.strictEqual(await text("#keys .held"), "forward,jump");
  await press("ArrowDown");
  assert.strictEqual(await tick(), 81);
  await click("#tick");
  assert(Math.abs((await tick()) - 703 / 2) < 2);

  const breaks = await read("replay.events.find((event) => event.text.startsWith('break ')).tick");
  for (const [at, block] of [[breaks, "air"], [breaks - 1, "glass"]]) {
    assert.strictEqual(await read(`stopAt(${at}), blocks.at(0, 1, -36).name`), block);
  }

  await press("Home");
  await click("#play");
  await until("document.getElementById('tick').value > 5");
  await press(" ");
  assert.strictEqual(await text("#play"), "Play");
  const paused = await tick();
  await new Promise((resolve) => setTimeout(resolve, 200));
  assert.strictEqual(await tick(), paused);
  await press("End");
  assert.strictEqual(await tick(), 703);

  const seen = (method) => notices.filter((notice) => notice.method === method).map((notice) => notice.params);
  assert.deepStrictEqual(seen("Runtime.exceptionThrown"), []);
  assert.deepStrictEqual(seen("Network.requestWillBeSent").map((sent) => sent.request.url), [`file://${page}`]);
}

const patience = setTimeout(() => {
  browser.kill();
  throw new Error("the page did not answer");
}, 100_000);
drive().then(() => console.log("the page works")).finally(() => {
  clearTimeout(patience);
  sessionId = undefined;
  send("Browser.close");
});
