// Joins the program to each part of the browser.
import { announce, takeTypedMoves } from "./accessibility.js";
import { askToPaste, copy, takePastes } from "./clipboard.js";
import { download, isDocument, takeDrops, upload } from "./documents.js";
import { canvas } from "./elements.js";
import { Frames } from "./frames.js";
import { followFullScreen, isFullScreen, setFullScreen } from "./full_screen.js";
import { followHistory, setPopupOpen } from "./history.js";
import { showKeyboard, takeKeys } from "./keyboard.js";
import { takePointers } from "./pointer.js";
import { play } from "./sound.js";
import { Store } from "./store.js";
import { keepAwake } from "./wake_lock.js";

/**
 * @param {new (page: import("./bridge.js").Page) => import("./bridge.js").Program} Program
 * @param {(why: unknown) => void} stopped
 */
export async function run(Program, stopped) {
  /** @type {import("./bridge.js").Program} */
  const program = new Program({
    wake: () => frames.wake(),
    setTitle(title) {
      document.title = title;
    },
    setCursor(cursor) {
      canvas.style.cursor = cursor;
    },
    setPopupOpen,
    showKeyboard,
    announce,
    keepAwake,
    setFullScreen,
    isFullScreen,
    siteAddress: () => location.origin + location.pathname,
    copy: (text) => copy(program, text),
    askToPaste: () => askToPaste(program, frames),
    upload: (extensions) => upload(program, store, extensions),
    write(path, view, modified) {
      const bytes = view.slice();
      store.put(path, { bytes, modified });
      if (isDocument(path)) download(path, bytes);
    },
    remove: (path) => store.put(path, null),
    claim: (path) => store.claim(path),
    play,
  });
  const frames = new Frames(program, stopped);
  const store = new Store(program);

  const isStored = await store.open();
  program.start();
  if (!isStored)
    program.report("This browser refuses Hopscope its storage, so nothing will be kept once the page is closed.");
  takePointers(program, frames);
  takeKeys(program, frames);
  takePastes(program, frames, store);
  takeDrops(program, frames, store);
  takeTypedMoves(program, frames);
  followHistory(program, frames);
  followFullScreen(frames);
  frames.start();
  globalThis.hopscope = program;
}
