// Files, typing, the clipboard and links.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { tablet, until } from "./support/tab.js";
import { isStored, prepare, shows, visit } from "./support/visit.js";

const game = '[Event "Zoë – Иван"]\n1. 11-15 22-18 *\n';

test("a file is picked, annotated on the on-screen keyboard, kept over a reload and downloaded", async (t) => {
  const { tab } = await visit(t, tablet);
  const { page, devTools } = tab;
  const picker = page.waitForEvent("filechooser");
  await tab.tap("board");
  await page.keyboard.press("Control+o");
  await (await picker).setFiles({ name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(game) });
  await until("the file's name", async () => (await page.title()).startsWith("club.pdn"));
  await page.keyboard.press("ArrowRight");
  await shows(tab, "15", "red");

  await page.keyboard.press("c");
  await until("the keyboard", () => page.evaluate(() => document.activeElement?.id === "keyboard"));
  await page.keyboard.type("Un ");
  await devTools.send("Input.imeSetComposition", { text: "debu", selectionStart: 4, selectionEnd: 4 });
  await devTools.send("Input.insertText", { text: "début 👍" });
  await page.keyboard.press("Backspace");
  await page.keyboard.type("sûr");
  await isStored(tab, "{Un début sûr}");

  await tab.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  assert.equal(download.suggestedFilename(), "club.pdn");
  const saved = await readFile(await download.path(), "utf8");
  assert.match(saved, /Zoë – Иван/);
  assert.match(saved, /1\. 11-15 \{Un début sûr\}/);
});

test("a dropped game is copied to the real clipboard, and a position is pasted from it", async (t) => {
  const { tab, context } = await visit(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.pdn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, game);
  await until("the file's name", async () => (await tab.page.title()).startsWith("dropped.pdn"));
  await tab.page.keyboard.press("Control+c");
  await until("the game", async () =>
    /11-15 22-18/.test(await tab.page.evaluate(() => navigator.clipboard.readText())),
  );

  await tab.page.evaluate(() => navigator.clipboard.writeText("B:W30:B18"));
  await tab.page.keyboard.press("Control+v");
  await shows(tab, "18", "black");
  await shows(tab, "1", "wood");
});

test("a link opens its position, at the start and later, and leaves the address", async (t) => {
  const { tab, site } = await prepare(t);
  await tab.visit(`${site.address}#game=checkers&fen=B:W30:B18&mode=study`);
  await shows(tab, "18", "black");
  await shows(tab, "1", "wood");
  assert.equal(tab.page.url(), site.address);
  await tab.page.goto(`${site.address}#game=checkers&fen=B:W18:B1&mode=study`);
  await shows(tab, "18", "white");
});
