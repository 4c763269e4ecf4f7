// The system's clipboard, which a page may read only when the user pastes or agrees.
import { dropFiles } from "./documents.js";
import { keyboard, moveField } from "./elements.js";

/** @type {(program: import("./bridge.js").Program, text: string) => void} */
export function copy(program, text) {
  navigator.clipboard.writeText(text).catch(() => program.report("The browser did not let Hopscope copy that."));
}

/** @type {(program: import("./bridge.js").Program, frames: import("./frames.js").Frames) => void} */
export function askToPaste(program, frames) {
  navigator.clipboard.readText().then(
    (text) => {
      program.paste(text);
      frames.wake();
    },
    () => program.report("The browser did not let Hopscope read the clipboard."),
  );
}

/**
 * @param {import("./bridge.js").Program} program
 * @param {import("./frames.js").Frames} frames
 * @param {import("./store.js").Store} store
 */
export function takePastes(program, frames, store) {
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData;
    if (!pasted || document.activeElement === keyboard || document.activeElement === moveField) return;
    event.preventDefault();
    if (pasted.files.length > 0) return void dropFiles(program, frames, store, pasted.files);
    program.paste(pasted.getData("text/plain"));
    frames.wake();
  });
}
