// The tick in the page's address, as in page.html#tick=120.
"use strict";

class Address {
  /** Browsers refuse a page that rewrites its address much more often than this. */
  static PAUSE_MILLISECONDS = 120;

  /** @param {(tick: number) => void} onVisit Is told of a link that was followed, and of Back and Forward. */
  constructor(onVisit) {
    this.shown = Address.tick();
    this.isPausing = false;
    addEventListener("hashchange", () => onVisit(Address.tick()));
  }

  /** The one that the address names. */
  static tick() {
    const digits = /^#(?:tick=)?(\d+)$/.exec(location.hash)?.[1];
    return digits === undefined ? replay.opensOn : Number(digits);
  }

  /** @type {(method: "pushState" | "replaceState") => boolean} Whether the address had to change. */
  write(method) {
    if (Address.tick() === this.shown) return false;
    try {
      history[method](null, "", `#tick=${this.shown}`);
    } catch {
      // A page in a sandbox, as some viewers of CI artefacts use, may have no address of its own.
    }
    return true;
  }

  /** @param {number} tick Takes the place of the last in the history. */
  follow(tick) {
    this.shown = tick;
    if (this.isPausing || !this.write("replaceState")) return;
    this.isPausing = true;
    setTimeout(() => {
      this.isPausing = false;
      this.follow(this.shown);
    }, Address.PAUSE_MILLISECONDS);
  }

  /** @param {number} tick Back then leads to the last. */
  jump(tick) {
    this.write("replaceState");
    this.shown = tick;
    this.write("pushState");
  }
}
