// A club evening: presenting, a handout, and homework on a phone.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { phone, Tab, until } from "./support/tab.js";
import { play, prepare } from "./support/visit.js";

const projector = { viewport: { width: 1024, height: 768 } };
const shot = '[FEN "B:W22,24,29:B6,10,14"] {Give one, take two.} 1. 14-18 {The bait.} 22x15 2. 10x19x28 *';

/** @param {Tab} tab @param {string[]} names */
async function click(tab, ...names) {
  for (const name of names) {
    const { x, y } = await tab.locate(name);
    await tab.page.mouse.click(x, y);
  }
}

test("a problem is presented, printed, and solved on a phone from its link", async (t) => {
  const { tab, site, context } = await prepare(t, projector);
  const { page } = tab;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.visit(`${site.address}#mode=study`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), shot);
  await page.keyboard.press("Control+v");
  await tab.find("14-18");

  const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
  await page.keyboard.press("Home");
  await page.keyboard.press("F11");
  await page.keyboard.press("PageDown");
  await tab.find("The bait.");
  await until("the full screen", isFull);
  await page.keyboard.press("PageUp");
  await page.keyboard.press("F11");
  await until("the page again", async () => !(await isFull()));

  await click(tab, "File", "Print a handout…", "Puzzles", "Save the page…");
  const [download] = await Promise.all([page.waitForEvent("download"), click(tab, "Download")]);
  const handout = await readFile(await download.path(), "utf8");
  assert.equal(handout.split(`href="${site.address}#`).length - 1, 6);

  await click(tab, "Game", "Make a lesson", "Copy its link");
  const link = await until("the link", async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    return text.startsWith(site.address) ? text : "";
  });
  const pupil = await Tab.in((await context.browser()?.newContext(phone)) ?? assert.fail());
  await pupil.visit(link);
  await pupil.find(/Give one, take two/);
  await play(pupil, "14-18");
  await pupil.find(/A jump is forced/);
  await play(pupil, "10x19x28");
  await pupil.find(/Solved|Well done/);
  assert.deepEqual(pupil.errors, []);
});
