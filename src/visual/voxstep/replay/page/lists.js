// The lists of failures and of events. Each is one stop for the Tab key, however long it is.
"use strict";

/** @type {(parent: HTMLElement, tag: string, text?: string) => HTMLElement} */
function append(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

/** @type {(list: HTMLElement, remark: Remark, onChoice: () => void) => HTMLElement} */
function appendRemark(list, remark, onChoice) {
  const button = append(append(list, "li"), "button");
  append(button, "b", String(remark.tick));
  button.append(` ${remark.text}`);
  button.tabIndex = -1;
  button.addEventListener("click", onChoice);
  return button;
}

/** @type {(list: HTMLElement, onChoice: (failure: Remark) => void) => void} */
function listFailures(list, onChoice) {
  const buttons = replay.failures.slice(0, 100).map((failure) => appendRemark(list, failure, () => onChoice(failure)));
  if (replay.failures.length > buttons.length) append(list, "li", `And ${counted(replay.failures.length - buttons.length, "more failure")}.`);
  if (buttons.length > 0) buttons[0].tabIndex = 0;
  list.addEventListener("keydown", (press) => {
    if (press.key !== "ArrowUp" && press.key !== "ArrowDown") return;
    const next = buttons[buttons.findIndex((button) => button === press.target) + (press.key === "ArrowUp" ? -1 : 1)];
    if (next === undefined) return;
    next.focus();
    next.click();
    press.preventDefault();
    press.stopPropagation();
  });
}

/** Holds only the events near those in sight, so that its cost does not follow their number. */
class EventList {
  static ROW_PIXELS = 22;
  static MOST_ROWS = 240;

  /**
   * @param {HTMLElement} list
   * @param {(event: Remark) => void} onChoice
   */
  constructor(list, onChoice) {
    this.list = list;
    this.onChoice = onChoice;
    this.first = -1;
    this.current = -1;
    /** @type {HTMLElement[]} */
    this.buttons = [];
    list.style.setProperty("--row", `${EventList.ROW_PIXELS}px`);
    list.addEventListener("scroll", () => this.holdAround(list.scrollTop));
    this.holdAround(0);
  }

  /** @param {number} top How far the list is scrolled. */
  holdAround(top) {
    const { ROW_PIXELS, MOST_ROWS } = EventList;
    const { list } = this;
    const step = MOST_ROWS / 4;
    const first = clamp((Math.floor(top / ROW_PIXELS / step) - 1) * step, 0, Math.max(replay.events.length - MOST_ROWS, 0));
    if (first === this.first) return;
    const hadFocus = list.contains(document.activeElement);
    const held = replay.events.slice(first, first + MOST_ROWS);
    this.first = first;
    list.replaceChildren();
    this.buttons = held.map((event) => appendRemark(list, event, () => this.onChoice(event)));
    list.style.setProperty("--above", `${first * ROW_PIXELS}px`);
    list.style.setProperty("--below", `${(replay.events.length - first - held.length) * ROW_PIXELS}px`);
    this.markCurrent(hadFocus);
  }

  /** @param {boolean} takesFocus */
  markCurrent(takesFocus) {
    const current = this.buttons[this.current - this.first];
    const stop = current ?? this.buttons[0];
    for (const button of this.buttons) {
      button.classList.toggle("current", button === current);
      button.tabIndex = button === stop ? 0 : -1;
    }
    if (takesFocus) stop.focus({ preventScroll: true });
  }

  /** @param {number} tick */
  showLatestAt(tick) {
    const { list } = this;
    const latest = countWhile(replay.events, (event) => event.tick <= tick) - 1;
    if (latest === this.current) return;
    this.current = latest;
    // scrollIntoView would scroll the whole page too.
    const top = Math.max(latest, 0) * EventList.ROW_PIXELS;
    list.scrollTop = clamp(list.scrollTop, top + EventList.ROW_PIXELS - list.clientHeight, top);
    this.holdAround(list.scrollTop);
    this.markCurrent(list.contains(document.activeElement));
  }
}
