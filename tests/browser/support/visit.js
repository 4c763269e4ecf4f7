// What each test starts from: a server, and a browser profile of its own.
import assert from "node:assert/strict";
import { serve } from "./server.js";
import { launchBrowser, phone, Tab, until } from "./tab.js";

/** A blank tab. The test fails if its page throws, or asks for anything that is not the site's.
 * @param {import("node:test").TestContext} test @param {import("playwright-core").BrowserContextOptions} device */
export async function prepare(test, device = phone) {
  const site = await serve();
  const browser = await launchBrowser();
  const context = await browser.newContext(device);
  /** @type {string[]} */
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const tab = await Tab.in(context);
  test.after(async () => {
    await browser.close();
    site.stop();
    assert.deepEqual(tab.errors, []);
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(site.address) && !url.startsWith("blob:")),
      [],
    );
  });
  return { site, context, tab };
}

/** @type {typeof prepare} */
export async function visit(test, device) {
  const prepared = await prepare(test, device);
  await prepared.tab.visit(prepared.site.address);
  return prepared;
}

/** Seats two people, so that the test makes every move. @param {Tab} tab */
export async function sitDown(tab) {
  await tab.tap("board", "Second player");
  await tab.find(/Far player/);
}

/** Taps the squares of moves such as "11-15 22-18". @param {Tab} tab @param {string} moves */
export const play = (tab, moves) => tab.tap(...moves.split(/[ x-]/).map((square) => `square ${square}`));

/** @param {Tab} tab @param {string} text */
export const isStored = (tab, text) =>
  until(
    async () => `${text} in ${await tab.stored()}`,
    async () => (await tab.stored()).includes(text),
  );

/** @type {Record<string, (colour: {red: number, green: number, blue: number}) => boolean>} */
const looks = {
  red: ({ red, green }) => red > 150 && green < 100,
  black: ({ red, green, blue }) => Math.max(red, green, blue) < 100,
  white: ({ red, green, blue }) => Math.min(red, green, blue) > 205,
  // The number of a hop, on the piece that it took.
  badge: ({ red, blue }) => blue - red > 80,
  // Also where it is lit as part of the last move, or has the ghost of a piece that the move took.
  wood: ({ red, green, blue }) => green > 95 && red - blue > 30,
};

/** Waits for the screen's own pixels to show that. @param {Tab} tab @param {string} square @param {"red" | "black" | "white" | "badge" | "wood"} look */
export const shows = (tab, square, look) =>
  until(
    async () => `${look} on ${square}, which is ${JSON.stringify(await tab.colourOf(`square ${square}`))}`,
    async () => looks[look]?.(await tab.colourOf(`square ${square}`)),
  );
