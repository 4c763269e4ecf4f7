// Keeps the screen on. The browser takes the lock back whenever the page is hidden, and may refuse it on a low battery.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} on */
export function keepAwake(on) {
  isWanted = on;
  renew();
}

document.addEventListener("visibilitychange", renew);
