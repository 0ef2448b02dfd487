// Headless Chromium over its debugging pipe, with real key presses, clicks and touches.
"use strict";

const assert = require("assert");
const { spawn } = require("child_process");
const path = require("path");

const DESKTOP = { width: 1300, height: 800, deviceScaleFactor: 1, mobile: false };
const PHONE = { width: 390, height: 740, deviceScaleFactor: 1.5, mobile: true };
const KEY_CODES = { Tab: 9, Enter: 13 };

class Browser {
  constructor() {
    const flags = ["--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", `--user-data-dir=${path.resolve("profile")}`];
    // Chromium has no sandbox for root.
    if (process.getuid?.() === 0) flags.push("--no-sandbox");
    this.process = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    this.waiting = new Map();
    this.notices = [];
    this.opened = [];
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages.map((json) => JSON.parse(json))) {
        if (message.id) this.waiting.get(message.id)(message.result);
        else this.notices.push(message);
      }
    });
  }

  /** Gives `drive` a tab, and closes the browser after it. */
  static async use(drive) {
    const browser = new Browser();
    const patience = setTimeout(() => {
      browser.process.kill();
      throw new Error("the page did not answer");
    }, 100_000);
    try {
      const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
      browser.sessionId = (await browser.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
      await browser.send("Runtime.enable");
      await browser.send("Network.enable");
      await drive(browser);
    } finally {
      clearTimeout(patience);
      browser.sessionId = undefined;
      browser.send("Browser.close");
    }
  }

  send(method, params = {}) {
    return new Promise((resolve) => {
      const id = this.waiting.size + 1;
      this.waiting.set(id, resolve);
      this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
    });
  }

  seen(method) {
    return this.notices.filter((notice) => notice.method === method).map((notice) => notice.params);
  }

  async useScreen(screen) {
    await this.send("Emulation.setDeviceMetricsOverride", screen);
    await this.send("Emulation.setTouchEmulationEnabled", { enabled: screen.mobile });
  }

  /** Loads the file afresh, even if only the fragment is new. */
  async open(file, fragment = "") {
    await this.read("window.isStale = true");
    this.opened.push(`file://${path.resolve(file)}?${this.opened.length}`);
    await this.send("Page.navigate", { url: this.opened.at(-1) + fragment });
    await this.until("!window.isStale && document.readyState === 'complete'");
  }

  async read(expression) {
    const answer = await this.send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    assert(!answer?.exceptionDetails, `${expression}: ${answer?.result.description}`);
    return answer?.result.value;
  }

  async until(expression) {
    for (let left = 3000; !(await this.read(expression)); left--) {
      assert(left > 0, `never true: ${expression}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  text(selector) {
    return this.read(`[...document.querySelectorAll('${selector}')].map((it) => it.textContent).join()`);
  }

  async press(key, modifiers = 0) {
    const event = { key, modifiers, windowsVirtualKeyCode: KEY_CODES[key] };
    await this.send("Input.dispatchKeyEvent", { type: "keyDown", text: key === "Enter" ? "\r" : "", ...event });
    await this.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  }

  /** Scrolls to it first. */
  middleOf(selector) {
    return this.read(`{ const it = document.querySelector('${selector}'); it.scrollIntoView({ block: "nearest" });
      const box = it.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }`);
  }

  async click(selector) {
    const [x, y] = await this.middleOf(selector);
    for (const type of ["mousePressed", "mouseReleased"]) await this.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
  }

  /** Each step has an offset for each finger, from the element's middle. */
  async touch(selector, steps) {
    const [x, y] = await this.middleOf(selector);
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([right, down], id) => ({ x: x + right, y: y + down, id }));
      await this.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

module.exports = { Browser, DESKTOP, PHONE };
