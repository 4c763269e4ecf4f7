// Keeps one whole release for use offline, and adds the headers without which a page may have no threads.
// assemble_site.js fills in the two values between @ signs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
// The address of the release's folder is also the name of its cache, and of the lock that its pages hold.
const release = `${site}@RELEASE@/`;
/** @type {Record<string, number>} */
const sizes = JSON.parse("@SIZES@");

async function download() {
  const cache = await caches.open(release);
  const progress = new BroadcastChannel(site);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  /** @param {string} name */
  const keep = async (name) => {
    const response = await fetch(release + name);
    if (!response.ok || !response.body) throw new Error(`${name} could not be fetched.`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        done += chunk.length;
        progress.postMessage(done / total);
        controller.enqueue(chunk);
      },
    });
    const type = name.endsWith(".wasm") ? "application/wasm" : (response.headers.get("Content-Type") ?? "");
    const kept = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
    await cache.put(release + name, kept);
  };
  await Promise.all(Object.keys(sizes).map(keep));
}

async function install() {
  try {
    await download();
  } catch (error) {
    // An older release stays until this one is whole. With none, the network can serve in place of the cache.
    if (worker.registration.active) throw error;
  }
  // A page that is open goes on with its own release, whose folder has another name.
  await worker.skipWaiting();
}

async function dropUnusedReleases() {
  const { held = [] } = await navigator.locks.query();
  for (const name of await caches.keys()) {
    const isOurs = new URL("..", new URL(name, worker.location.origin)).href === site;
    if (isOurs && name !== release && !held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [site, `${site}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? `${release}index.html` : request).catch(() => undefined);
  const response = kept ?? (await fetch(request));
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

/** Whether it is the page, or in some release's folder. Whatever else shares the address is left alone.
 * @param {string} url */
const isHopscope = (url) =>
  url.startsWith(site) && /^((index\.html)?([?#]|$)|[0-9a-f]{12}\/)/.test(url.slice(site.length));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropUnusedReleases()));
worker.addEventListener("fetch", (event) => {
  if (isHopscope(event.request.url)) event.respondWith(answer(event.request));
});
