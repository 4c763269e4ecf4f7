// Playing and learning by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, tablet, until } from "./support/tab.js";
import { isStored, play, prepare, shows, sitDown, visit } from "./support/visit.js";

for (const [name, device] of Object.entries({ phone, tablet })) {
  test(`on a ${name}, a man jumps twice, and a knight hops three times and round the torus`, async (t) => {
    const { tab } = await visit(t, device);
    await sitDown(tab);
    await tab.drag("square 9", "square 13");
    await play(tab, "22-18 12-16 26-22 16-20 18-14");
    await shows(tab, "14", "black");
    await play(tab, "10x17x26");
    await isStored(tab, "10x17x26");
    await shows(tab, "26", "red");
    for (const taken of ["14", "22"]) await shows(tab, taken, "wood");

    await tab.page.keyboard.press("Control+g");
    await tab.find("square e2");
    await sitDown(tab);
    await play(tab, "e2-e4 c7-c5");
    await shows(tab, "c5", "black");
    await play(tab, "b1-d3-c6-b1");
    await until("the move in the live region", async () => /b8/.test(await tab.page.getByRole("log").innerText()));
    await isStored(tab, "e2e4 c7c5 b1d2td3|d3c5tc6|c6b8tb1");
    for (const taken of ["c5", "b8"]) await shows(tab, taken, "badge");
    assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
  });
}

test("a first visit asks one question, which leads to a lesson", async (t) => {
  const { tab, site } = await prepare(t);
  await tab.visit(site.address, { wantsQuestion: true });
  await tab.tap("Learn checkers");
  await tab.find(/Welcome!/);
});

test("a lesson is played, and its progress outlasts a reload", async (t) => {
  const { tab } = await visit(t);
  await tab.page.keyboard.press("Control+3");
  await tab.find(/Welcome!/);
  await tab.drag("square 11", "square 16");
  await shows(tab, "16", "red");
  await shows(tab, "11", "wood");
  await tab.drag("square 16", "square 19");
  await isStored(tab, '"courses"');
  await tab.reload();
  await tab.find(/A man never steps backward/);
});

test("the engine answers a typed move from its own thread, with sound, and then nothing is drawn", async (t) => {
  const { tab } = await visit(t);
  await tab.page.evaluate(() => {
    for (const [kind, name] of /** @type {const} */ ([
      [WebGL2RenderingContext, "clear"],
      [AudioBufferSourceNode, "start"],
    ])) {
      const real = Reflect.get(kind.prototype, name);
      Reflect.set(
        kind.prototype,
        name,
        /** @this {unknown} @param {unknown[]} given */ function (...given) {
          performance.mark(name);
          return real.apply(this, given);
        },
      );
    }
  });
  /** @param {string} name */
  const calls = (name) => tab.page.evaluate((name) => performance.getEntriesByName(name).length, name);
  await tab.tap("board");
  const field = tab.page.getByLabel("Type a move");
  for (const written of ["nonsense", "11-15"]) {
    await field.fill(written);
    await field.press("Enter");
  }
  const log = tab.page.getByRole("log");
  await until("the move to be announced", async () => /steps from 11 to 15/.test(await log.innerText()));
  assert.equal((await log.innerText()).match(/not a checkers move/g)?.length, 1);
  await until("the reply", async () => /11-15 (1\.+ )?2\d-\d\d/.test(await tab.stored()));
  assert.ok(tab.page.workers().length > 0);
  await until("a sound for each move", async () => (await calls("start")) >= 2);
  await until("two seconds without a frame", async () => {
    const before = await calls("clear");
    await tab.page.waitForTimeout(2000);
    return before > 0 && before === (await calls("clear"));
  });
});

test("Back closes a dialog, and a lost graphics context comes back", async (t) => {
  const { tab, site } = await visit(t);
  await tab.page.keyboard.press("Control+g");
  await tab.tap("board");
  await tab.page.keyboard.press("Control+p");
  await tab.find("My games");
  await tab.page.goBack();
  await until("the dialog to close", async () => !(await tab.landmarks()).some((mark) => mark.name === "My games"));
  assert.equal(tab.page.url(), site.address);

  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const loss = canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    /** @param {string} type */
    const next = (type) => new Promise((resolve) => canvas?.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([next("webglcontextlost"), loss?.loseContext()]);
    await Promise.all([next("webglcontextrestored"), loss?.restoreContext()]);
  });
  await shows(tab, "d4", "wood");
  await shows(tab, "e2", "white");
});
