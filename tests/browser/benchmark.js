// node tests/browser/benchmark.js [MINUTES]: measures the built site's download and start, and then its memory over that
// many minutes of self-play.
import { serve } from "./support/server.js";
import { launchBrowser, phone, Tab } from "./support/tab.js";

const minutes = Number(process.argv[2] ?? 0);
const runs = 3;
// The server holds the line to this, as the browser's own throttling passes a service worker by.
const site = await serve({ gzip: true, bitsASecond: 10e6 });
const browser = await launchBrowser();

/** Seconds from asking for the page to the first frame. @param {Tab} tab */
async function secondsToStart(tab) {
  await tab.devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const asked = Date.now();
  await tab.visit(site.address);
  const shown = await tab.page.evaluate(
    () => performance.timeOrigin + (performance.getEntriesByName("first frame")[0]?.startTime ?? Number.NaN),
  );
  await tab.page.close();
  return ((shown - asked) / 1000).toFixed(2);
}

for (let run = 0; run < runs; ++run) {
  const context = await browser.newContext(phone);
  site.bytesSent = 0;
  const first = await secondsToStart(await Tab.in(context));
  const megabytes = (site.bytesSent / 1e6).toFixed(2);
  console.log(
    `first visit: ${megabytes} MB, ${first} s; return visit: ${await secondsToStart(await Tab.in(context))} s`,
  );
  await context.close();
}

const tab = await (await Tab.in(await browser.newContext(phone))).visit(site.address);
for (let minute = 1; minute <= minutes; ++minute) {
  await tab.page.waitForTimeout(60_000);
  const { bytes } = await tab.page.evaluate(() =>
    Reflect.get(performance, "measureUserAgentSpecificMemory").call(performance),
  );
  console.log(`minute ${minute}: ${(bytes / 1e6).toFixed(0)} MB, ${tab.page.workers().length} threads`);
}
await browser.close();
site.stop();
