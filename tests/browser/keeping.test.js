// What outlasts a reload, a killed tab, a lost connection and a new release.
import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Tab, until } from "./support/tab.js";
import { isStored, play, prepare, shows, sitDown, visit } from "./support/visit.js";

/** @param {Tab} tab */
const releaseOf = async (tab) => (await tab.page.locator("body").getAttribute("data-release")) ?? "";

test("after one visit, a game outlasts a reload and a killed tab, with the server gone", async (t) => {
  const { tab, site, context } = await visit(t);
  site.stop();
  await sitDown(tab);
  await play(tab, "11-15");
  await tab.reload();
  await shows(tab, "15", "red");
  await play(tab, "24-20");
  await isStored(tab, "24-20");
  tab.devTools.send("Page.crash").catch(() => {});
  await tab.page.waitForEvent("crash");

  const next = await (await Tab.in(context)).visit(site.address);
  await shows(next, "20", "black");
});

test("two tabs that play on from one game keep both", async (t) => {
  const { tab, site, context } = await visit(t);
  await sitDown(tab);
  await play(tab, "11-15");
  await isStored(tab, "11-15");
  const other = await (await Tab.in(context)).visit(site.address);
  await play(other, "24-20");
  await isStored(other, "11-15 24-20");
  await play(tab, "21-17");
  await isStored(tab, "11-15 21-17");
  await isStored(tab, "11-15 24-20");
});

test("a new release is taken only whole, and only at the next start", async (t) => {
  const { tab, site } = await visit(t);
  await sitDown(tab);
  await play(tab, "11-15");
  const [old, next] = [await releaseOf(tab), "0123456789ab"];
  const folder = await mkdtemp(join(tmpdir(), "hopscope-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(site.folder, folder, { recursive: true });
  await rename(join(folder, old), join(folder, next));
  for (const file of ["index.html", "service_worker.js", `${next}/index.html`].map((name) => join(folder, name)))
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, next));
  site.folder = folder;
  const update = () =>
    tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker && !/activated|redundant/.test(worker.state))
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    });

  const program = join(folder, next, "hopscope.wasm");
  await rename(program, `${program}.part`);
  await update();
  await tab.reload();
  assert.equal(await releaseOf(tab), old);

  await update();
  await rename(`${program}.part`, program);
  await update();
  await play(tab, "24-20");
  await isStored(tab, "24-20");
  assert.equal(await releaseOf(tab), old);
  site.stop();
  await tab.reload();
  assert.equal(await releaseOf(tab), next);
  await shows(tab, "20", "black");
});

test("full storage is said, and what it refused is saved once there is room", async (t) => {
  const { tab } = await visit(t);
  await sitDown(tab);
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    addEventListener("room", () => Object.assign(IDBObjectStore.prototype, { put }));
  });
  await play(tab, "11-15");
  await tab.find(/storage is full/);
  await tab.page.evaluate(() => dispatchEvent(new Event("room")));
  await tab.page.keyboard.press("m");
  await isStored(tab, "11-15");
});

test("refused storage is said, and play goes on", async (t) => {
  const { tab, site } = await prepare(t);
  await tab.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await tab.visit(site.address);
  await tab.find(/refuses Hopscope its storage/);
  await tab.page.keyboard.press("Escape");
  await sitDown(tab);
  await play(tab, "11-15");
  await shows(tab, "15", "red");
});

for (const [lack, without] of Object.entries({
  "WebGL 2": () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }),
  SIMD: () => Object.assign(WebAssembly, { validate: () => false }),
  threads: () => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"),
})) {
  test(`a browser without ${lack} gets a sentence`, async (t) => {
    const { tab, site } = await prepare(t);
    await tab.page.addInitScript(without);
    await tab.page.goto(site.address);
    await until(lack, () => tab.page.getByRole("alert").filter({ hasText: lack }).isVisible());
  });
}
