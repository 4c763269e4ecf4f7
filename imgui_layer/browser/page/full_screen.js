// The full screen of a presentation. A browser grants it only during a gesture, which to some of them F11 is not, so a
// request that was refused is made again at the next key or tap. An iPhone has none, and the page serves as it is.

let isWanted = false;

export const isFullScreen = () => Boolean(document.fullscreenElement);

function ask() {
  if (!isWanted || isFullScreen() || !document.fullscreenEnabled) return;
  document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => undefined);
}

function giveBack() {
  if (!isWanted && isFullScreen()) document.exitFullscreen().catch(() => undefined);
}

/** @param {boolean} on */
export function setFullScreen(on) {
  isWanted = on;
  if (on) ask();
  else giveBack();
}

/**
 * It comes after the program's own listeners, so that the key which ends a presentation asks for nothing.
 * @param {import("./frames.js").Frames} frames
 */
export function followFullScreen(frames) {
  document.addEventListener("fullscreenchange", () => {
    // Escape has taken the screen back, or it has come too late.
    if (isFullScreen()) giveBack();
    else isWanted = false;
    frames.wake();
  });
  window.addEventListener("pointerup", ask);
  window.addEventListener("keydown", (event) => {
    // A clicker's start button sends it, and would reload the page.
    if (isWanted && event.key === "F5") event.preventDefault();
    if (event.key !== "F11") ask();
  });
}
