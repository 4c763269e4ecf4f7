// Draws a frame when one is due, and none at rest. It keeps the canvas at the screen's own pixels.
import { canvas, safeArea } from "./elements.js";

// What is being typed is saved once in this many seconds.
const savingDelay = 1;

export class Frames {
  #program;
  #stopped;
  #running = false;
  #requested = false;
  #timer = 0;
  #skipped = 0;
  #touch = matchMedia("(pointer: coarse)");

  /**
   * @param {import("./bridge.js").Program} program
   * @param {(why: unknown) => void} stopped
   */
  constructor(program, stopped) {
    this.#program = program;
    this.#stopped = stopped;
  }

  start() {
    this.#running = true;
    window.addEventListener("resize", () => this.wake());
    this.#touch.addEventListener("change", () => this.wake());
    this.#watchPixelRatio();
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or the browser would not give it back.
      this.#program.loseContext();
    });
    canvas.addEventListener("webglcontextrestored", () => this.#program.restoreContext());
    // A hidden page gets no frames and may be killed, so whatever waits to be saved is due now.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#skipped += savingDelay;
      this.#draw();
    });
    this.#draw();
  }

  wake() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.#draw();
    });
  }

  /** Lets the waiting input take effect now, while the browser still counts it as the user's gesture. */
  catchUp() {
    this.#guarded(() => this.#program.catchUp(this.#now()));
  }

  #now() {
    return performance.now() / 1000 + this.#skipped;
  }

  #watchPixelRatio() {
    const changed = () => {
      this.#watchPixelRatio();
      this.wake();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  #measure() {
    const ratio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * ratio));
    const height = Math.max(1, Math.round(box.height * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const style = getComputedStyle(safeArea);
    /** @param {string} side */
    const inset = (side) => Math.round(Number.parseFloat(style.getPropertyValue(`padding-${side}`)) * ratio);
    const insets = { left: inset("left"), top: inset("top"), right: inset("right"), bottom: inset("bottom") };
    this.#program.setScreen({ width, height, ratio, touch: this.#touch.matches, insets });
  }

  #draw() {
    this.#guarded(() => {
      clearTimeout(this.#timer);
      this.#measure();
      const wait = this.#program.drawFrame(this.#now()) - this.#now();
      if (wait <= 0) this.wake();
      else if (wait < Infinity) this.#timer = window.setTimeout(() => this.wake(), wait * 1000);
    });
  }

  /** A frame that has failed leaves the program in no state to draw another.
   * @param {() => void} work */
  #guarded(work) {
    if (!this.#running) return;
    try {
      work();
    } catch (error) {
      this.#running = false;
      this.#stopped(error);
      throw error;
    }
  }
}
