// Tries the pages that replay_test.cpp wrote to this folder. Usage: node drive_replay.js desktop|phone
"use strict";

const assert = require("assert");
const { Browser, DESKTOP, PHONE } = require("./browser.js");

const isPhone = process.argv[2] === "phone";
const VIEWS = ["orbit", "top", "side"];

const tickOf = async (page) => Number(await page.read("document.getElementById('tick').value"));
const untilTick = (page, tick) => page.until(`document.getElementById('tick').value == ${tick}`);
const pictureOf = (page, view) => page.read(`document.querySelector('#${view} canvas').toDataURL()`);

/** How many of a view's pixels pass a test of their r, g, b and a, in CSS pixels. */
const countPixels = (page, view, test) => page.read(`{
  const canvas = document.querySelector('#${view} canvas');
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const r = data[at], g = data[at + 1], b = data[at + 2], a = data[at + 3];
    if (${test}) count++;
  }
  count / devicePixelRatio ** 2 }`);

/** The colour of the main view at a point of the world, given in cells. */
const colorAt = (page, point) => page.read(
  `[...orbit.pen.getImageData(...orbit.project([${point}]).map((part) => part * devicePixelRatio), 1, 1).data]`);

async function namesStayText(page) {
  const name = "</script><img src=x> & é";
  assert.strictEqual(await page.read("document.title"), name);
  assert.strictEqual(await page.text("h1"), name);
  assert((await page.text("#failures button")).includes(name));
  assert.strictEqual(await page.read("document.images.length"), 0);
}

async function stepsAndPlays(page) {
  await page.open("tour.html");
  await namesStayText(page);
  assert.strictEqual(await tickOf(page), 300, "it opens on the failure");
  assert((await page.text("#state")).includes("in water"));
  const before = await pictureOf(page, "side");
  await page.press("ArrowRight");
  await page.press("ArrowLeft", 8);
  assert.strictEqual(await tickOf(page), 291);
  assert.notStrictEqual(await pictureOf(page, "side"), before);

  await page.click("#events li:nth-child(2) button");
  assert.strictEqual(await tickOf(page), 39);
  assert.strictEqual(await page.text("#keys .held"), "forward,jump");
  await page.press("ArrowDown");
  assert.strictEqual(await tickOf(page), 81);
  await page.click("#tick");
  assert(Math.abs((await tickOf(page)) - 703 / 2) < 2);

  const breaks = await page.read("replay.events.find((event) => event.text.startsWith('break ')).tick");
  for (const [at, block] of [[breaks, "air"], [breaks - 1, "glass"]]) {
    assert.strictEqual(await page.read(`stopAt(${at}), blocks.at(0, 1, -36).name`), block);
  }

  await page.press("Home");
  await page.click("#play");
  await page.until("document.getElementById('tick').value > 5");
  await page.press(" ");
  assert.strictEqual(await page.text("#play"), "Play");
  const paused = await tickOf(page);
  await new Promise((resolve) => setTimeout(resolve, 200));
  assert.strictEqual(await tickOf(page), paused);
  await page.press("End");
  assert.strictEqual(await tickOf(page), 703);
}

async function playIsNearAndKeepsTheViewOnScreen(page) {
  await page.open("tour.html", "#tick=534");
  await page.press("Tab");
  await page.press("Tab");
  assert.strictEqual(await page.read("document.activeElement.id"), "play");
  await page.press("Enter");
  await page.until("document.getElementById('tick').value > 540");
  await page.press("End");
  assert.strictEqual(await page.read("scrollY"), 0);
  assert(await page.read("document.querySelector('footer').getBoundingClientRect().bottom <= innerHeight"));
  assert(await page.read("document.documentElement.scrollWidth <= document.documentElement.clientWidth"));
  assert.strictEqual(await page.read("[...document.querySelectorAll('#events button')].filter((it) => it.tabIndex >= 0).length"), 1);
}

async function addressAndViewAgree(page) {
  await page.open("turn.html");
  await page.read("location.hash = 'tick=20'");
  await untilTick(page, 20);
  await page.click("#events li:nth-child(2) button");
  assert.strictEqual(await page.read("location.hash"), "#tick=7");
  for (const [way, tick] of [["back", 20], ["back", 0], ["forward", 20]]) {
    await page.read(`history.${way}()`);
    await untilTick(page, tick);
  }
  const entries = await page.read("history.length");
  await page.press("ArrowRight");
  await page.press("ArrowRight");
  await page.until("location.hash === '#tick=22'");
  assert.strictEqual(await page.read("history.length"), entries);
  await page.read("location.hash = 'tick=9999'");
  await page.until("location.hash === '#tick=60'");
  assert.strictEqual(await tickOf(page), 60);
}

async function fingersZoomAndTurn(page) {
  await page.open("turn.html");
  const apart = (gaps) => gaps.map((gap) => [[-gap, 0], [gap, 0]]);
  for (const [index, view] of VIEWS.entries()) {
    const scale = await page.read(`views[${index}].scale`);
    await page.touch(`#${view}`, apart([20, 40, 60]));
    await page.until(`Math.abs(views[${index}].scale / ${scale} - 3) < 0.1`);
  }
  assert.strictEqual(await page.read("orbit.yaw"), 35);
  assert.strictEqual(await page.read("visualViewport.scale"), 1);
  await page.touch("#orbit", [[[0, 0]], [[20, 0]], [[40, 0]]]);
  await page.until("orbit.yaw === 15");
}

async function manyEventsMakeFewElements(page) {
  await page.open("events.html");
  assert.strictEqual(await page.read("replay.events.length"), 6000);
  await page.press("End");
  assert((await page.read("document.querySelectorAll('*').length")) < 1000);
  assert.match(await page.text("#events .current"), /^3000 heal/);
  await page.middleOf("#events");
  await page.read("{ const list = document.getElementById('events'); list.scrollTop = list.scrollHeight / 2 }");
  await page.until(`{ const box = document.getElementById('events').getBoundingClientRect();
    document.elementFromPoint(box.x + 100, box.y + 12).textContent.startsWith('1501 damage') }`);
}

async function theBlockPassedThroughIsMarked(page) {
  // Opening a page is slow, so the two screens share the six ways between them.
  for (const key of isPhone ? ["back", "left", "jump"] : ["forward", "right", "sneak"]) {
    await page.open(`tunnel-${key}.html`);
    // Its label has the mark's colour too, so only the mark is drawn.
    await page.read("replay.failures[0].scene.marks.forEach((mark) => (mark.label = '')), show(1)");
    for (const view of VIEWS) {
      assert((await countPixels(page, view, "r > 150 && g < 60 && b > g + 25")) > 30, `${key}, ${view}`);
    }
  }
  assert.strictEqual(await page.text("#about"), "1 tick at 60 Hz, preset standard");
}

async function aLostPositionIsMarked(page) {
  await page.open("lost.html", "#tick=1");
  assert(await page.read("document.getElementById('lost').hidden"));
  const centre = await page.read("orbit.centre");
  for (const [tick, why] of [[3, "not a number"], [5, "too far out to draw"]]) {
    await page.read(`stopAt(${tick})`);
    assert.strictEqual(await page.text("#lost:not([hidden])"), `The position is ${why}. The outline is the body at tick 1.`);
    assert.deepStrictEqual(await page.read("orbit.centre"), centre);
    assert.strictEqual(await countPixels(page, "side", "r > 200 && g > 80 && g < 180 && b < 140 && g > b + 20"), 0, "no body is drawn");
  }
  assert((await page.text("#state")).includes("0, -Infinity, 0"));
}

async function cutBlocksAreGhosts(page) {
  await page.open("turn.html");
  const floor = await colorAt(page, [-3.5, 0, 0.5]);
  const contrastAt = async (point) => floor[2] - (await colorAt(page, point))[2];
  for (const middle of [[0.5, 0.4, 3], [0.5, 1.4, 3], [3, 0.4, 0.5], [3, 1.4, 0.5]]) {
    const contrast = await contrastAt(middle);
    assert(contrast > 15 && contrast < 90, `${middle} differs from the floor by ${contrast}`);
  }
  for (const [tick, middle] of [[10, [0.5, 1.4, 3]], [35, [3, 1.4, 0.5]]]) {
    await page.read(`stopAt(${tick})`);
    assert((await contrastAt(middle)) > 140, `the target at tick ${tick} is solid`);
  }
}

async function anyCellSizeHasGroundAndNames(page) {
  for (const [file, target] of [["small.html", "stone at 0, 16, -30"], ["tiny.html", "stone at 0, 162, -4000"], ["large.html", "stone at 0, 0, -30"]]) {
    await page.open(file);
    for (const view of VIEWS) {
      assert((await countPixels(page, view, "g > r + 15 && g > b + 15")) > 50, `${file}, ${view}`);
    }
    assert((await page.text("#state")).endsWith(target), await page.text("#state"));
  }
  await page.open("floor.html");
  assert.match(await page.text("#state"), /the floor at 0, -1, -\d$/);
  assert.match(await page.text("#about"), /; this page has tick 2$/);
}

const checks = [stepsAndPlays, playIsNearAndKeepsTheViewOnScreen, addressAndViewAgree, manyEventsMakeFewElements,
  theBlockPassedThroughIsMarked, aLostPositionIsMarked, cutBlocksAreGhosts, anyCellSizeHasGroundAndNames, ...(isPhone ? [fingersZoomAndTurn] : [])];

Browser.use(async (page) => {
  await page.useScreen(isPhone ? PHONE : DESKTOP);
  for (const check of checks) await check(page);
  assert.deepStrictEqual(page.seen("Runtime.exceptionThrown"), []);
  assert.deepStrictEqual(page.seen("Network.requestWillBeSent").map((sent) => sent.request.url), page.opened);
  console.log("the pages work");
});
