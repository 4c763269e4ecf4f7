// The address bar and the Back button. An open dialog or menu has an entry in the history, so Back closes it first.

let isPopupOpen = false;
let isGoingBack = false;

function matchPopup() {
  if (isGoingBack || isPopupOpen === (history.state?.popup === true)) return;
  isGoingBack = !isPopupOpen;
  if (isPopupOpen) history.pushState({ popup: true }, "");
  else history.back();
}

/** @param {boolean} open */
export function setPopupOpen(open) {
  isPopupOpen = open;
  matchPopup();
}

/**
 * @param {import("./bridge.js").Program} program
 * @param {import("./frames.js").Frames} frames
 */
export function followHistory(program, frames) {
  // The fragment leaves the address, or each reload would open the link again.
  const openLink = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    history.replaceState(null, "", location.pathname + location.search);
    program.openLink(fragment);
    frames.wake();
  };
  // Following a link within the page comes here too, ahead of `hashchange`.
  window.addEventListener("popstate", () => {
    const isBack = isPopupOpen && !isGoingBack && !location.hash && !history.state?.popup;
    isGoingBack = false;
    openLink();
    if (!isBack) return matchPopup();
    program.pressKey("Escape", { ctrl: false, shift: false, alt: false }, false);
    frames.catchUp();
  });
  openLink();
}
