// Makes sure that the browser can run Hopscope, and then loads it. What stands in the way is said in a sentence.
import { canvas, problem, progress, splash } from "./elements.js";

// (module (func (result v128) i32.const 0 i8x16.splat))
const usesSimd = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
const noThreads =
  "Hopscope needs threads, which this browser does not give to the page. Try an up-to-date browser, outside a private window.";

/** @param {string} sentence */
function refuse(sentence) {
  problem.textContent ||= sentence;
  progress.hidden = true;
  splash.hidden = false;
}

function whatIsMissing() {
  if (!isSecureContext)
    return "Hopscope needs threads, which a browser gives only to an address that starts with https://.";
  const simd = Uint8Array.from(atob(usesSimd), (byte) => byte.charCodeAt(0));
  if (!globalThis.WebAssembly?.validate(simd))
    return "Hopscope needs WebAssembly with SIMD, which this browser lacks. Try an up-to-date one.";
  // The program draws with this same context.
  if (!canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false }))
    return "Hopscope needs WebGL 2, which this browser lacks or has switched off.";
  return crossOriginIsolated && !globalThis.SharedArrayBuffer ? noThreads : null;
}

// Threads need two headers. The service worker adds them, from the next load of the page on.
/** @param {Promise<ServiceWorkerRegistration> | undefined} registering */
async function reloadIsolated(registering) {
  const registration = await registering?.catch(() => undefined);
  if (!registration || history.state?.reloaded) return refuse(noThreads);
  new BroadcastChannel(registration.scope).onmessage = (event) => {
    progress.value = event.data;
  };
  await navigator.serviceWorker.ready;
  history.replaceState({ reloaded: true }, "");
  location.reload();
}

async function start() {
  const missing = whatIsMissing();
  if (missing) return refuse(missing);
  const registering = navigator.serviceWorker?.register("service_worker.js");
  if (!crossOriginIsolated) return reloadIsolated(registering);
  history.replaceState(null, "");
  // Offline there is no newer release to be had.
  registering?.then((registration) => registration.update()).catch(() => {});
  // While this is held, the service worker keeps this release's files.
  navigator.locks
    .request(new URL(".", import.meta.url).href, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});

  /** @param {unknown} why */
  const stopped = (why) => refuse(`Hopscope has stopped (${why}). Reload the page to go on from what was last saved.`);
  /** @type {Promise<{default: import("./bridge.js").Load}>} */
  const loader = import(new URL("hopscope.js", import.meta.url).href);
  const [{ Program }, { run }] = await Promise.all([
    loader.then(({ default: load }) => load({ onAbort: stopped })),
    import("./run.js"),
  ]);
  await run(Program, stopped);
  splash.hidden = true;
  performance.mark("first frame");
}

start().catch((error) => refuse(`Hopscope could not start (${error}). Check the connection, and reload the page.`));
