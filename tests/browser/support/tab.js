// Hopscope in a tab of Chromium, worked by real touch events. Controls are found by the window's landmarks.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @typedef {import("../../../imgui_layer/browser/page/bridge.js").Landmark} Landmark */
/** @typedef {{x: number, y: number}} Point */

const patience = 60_000;

// Every pixel is drawn by the processor here, so there are fewer than on a real device.
const byTouch = { hasTouch: true, isMobile: true };
export const phone = { ...byTouch, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5 };
export const tablet = { ...byTouch, viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1 };

export const launchBrowser = () =>
  chromium.launch({
    executablePath: process.env.HOPSCOPE_CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });

/** Asks until the answer is truthy, and returns it.
 * @template T @param {string | (() => Promise<string>)} what @param {() => Promise<T>} ask */
export async function until(what, ask) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Waited in vain for ${typeof what === "string" ? what : await what()}`);
}

export class Tab {
  /** What the page has thrown. @type {Error[]} */
  errors = [];

  /** @param {import("playwright-core").Page} page @param {import("playwright-core").CDPSession} devTools */
  constructor(page, devTools) {
    this.page = page;
    this.devTools = devTools;
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** A tab with nothing in it yet. @param {import("playwright-core").BrowserContext} context */
  static async in(context) {
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page));
  }

  /** A first start's question is closed, unless it is wanted. @param {string} address */
  async visit(address, { wantsQuestion = false } = {}) {
    await this.page.goto(address, { waitUntil: "commit" });
    await this.ready();
    // Its card spends a frame or two measuring itself.
    await this.landmarks();
    const asks = async () => (await this.landmarks()).some((mark) => mark.name === "Just watch");
    if (wantsQuestion || !(await asks())) return this;
    await this.page.keyboard.press("Escape");
    await until("the question to close", async () => !(await asks()));
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    const problem = this.page.locator("#problem");
    await until(
      async () => `the program to start: ${await problem.textContent()}`,
      // The first visit reloads itself.
      () => this.page.evaluate(() => globalThis.hopscope !== undefined).catch(() => false),
    );
    await this.page.evaluate(() => hopscope?.recordLandmarks());
    await this.find("board");
    return this;
  }

  /** Those of the next frame but one, by when what was done has taken effect. */
  landmarks() {
    return this.page.evaluate(async () => {
      for (let i = 0; i < 2; ++i) await new Promise(requestAnimationFrame);
      return hopscope?.landmarks() ?? [];
    });
  }

  /** Waits for the topmost landmark of that name. A control beats a text. @param {string | RegExp} name */
  find(name) {
    /** @param {Landmark} mark */
    const fits = (mark) => (typeof name === "string" ? mark.name === name : name.test(mark.name));
    return until(
      async () => `${name}, among: ${(await this.landmarks()).map((mark) => mark.name).join(" | ")}`,
      async () => {
        const found = (await this.landmarks()).filter(fits).reverse();
        return found.find((mark) => mark.control) ?? found[0];
      },
    );
  }

  /** In CSS pixels. @param {string | RegExp | Point} target */
  async locate(target) {
    if (typeof target === "object" && "x" in target) return target;
    const { min, max } = (await this.find(target)).rect;
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return { x: (min.x + max.x) / 2 / ratio, y: (min.y + max.y) / 2 / ratio };
  }

  /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {Point[]} touchPoints */
  touch(type, ...touchPoints) {
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {(string | RegExp | Point)[]} targets */
  async tap(...targets) {
    for (const target of targets) {
      const { x, y } = await this.locate(target);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** @param {string | Point} from @param {string | Point} to */
  async drag(from, to) {
    const [start, end] = [await this.locate(from), await this.locate(to)];
    await this.touch("touchStart", start);
    for (const share of [0.3, 0.6, 1])
      await this.touch("touchMove", { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) });
    await this.touch("touchEnd");
  }

  /** The median red, green and blue that the screen shows on a square, where a piece's body would be.
   * @param {string} name */
  async colourOf(name) {
    const { x, y } = await this.locate(name);
    const { data } = PNG.sync.read(await this.page.screenshot({ clip: { x: x - 6, y, width: 12, height: 12 } }));
    /** @param {number} channel */
    const median = (channel) => data.filter((_, i) => i % 4 === channel).sort()[Math.floor(data.length / 8)] ?? 0;
    return { red: median(0), green: median(1), blue: median(2) };
  }

  /** The text of every file that has reached the browser's storage. @returns {Promise<string>} */
  stored() {
    return this.page.evaluate(async () => {
      /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("hopscope"));
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      database.close();
      return files.map((file) => new TextDecoder().decode(file.bytes)).join("\n");
    });
  }
}
