// The user's own files, which come by the picker, a drop or a paste, and leave as downloads.
import { picker } from "./elements.js";

/** @typedef {import("./bridge.js").Program} Program */
/** @typedef {import("./frames.js").Frames} Frames */
/** @typedef {import("./store.js").Store} Store */

// The program holds a file several times over as it reads it, and has 1 GB in all.
const mostMebibytes = 64;
const millisecondsToDownload = 60_000;

/** @param {string} path */
export const isDocument = (path) => path.lastIndexOf("/") === 0;

/** Gives the file to the program, and returns its path there.
 * @type {(program: Program, store: Store, file: File) => Promise<string | undefined>} */
async function receive(program, store, file) {
  if (file.size > mostMebibytes << 20)
    return void program.report(
      `${file.name} is larger than the ${mostMebibytes} MiB that Hopscope opens in a browser.`,
    );
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return void program.report(`The browser could not read ${file.name}.`);
  const path = `/${file.name}`;
  const received = { bytes: new Uint8Array(buffer), modified: Date.now() };
  program.adoptFile(path, received.bytes, received.modified);
  store.put(path, received);
  return path;
}

/** @type {(program: Program, store: Store, extensions: string[]) => void} */
export function upload(program, store, extensions) {
  // A phone's picker greys out every file whose ending it does not know, as with .pdn.
  picker.accept = matchMedia("(pointer: coarse)").matches ? "" : extensions.map((ending) => `.${ending}`).join();
  picker.value = "";
  picker.onchange = async () => {
    const file = picker.files?.[0];
    const path = file && (await receive(program, store, file));
    if (path) program.finishUpload(path);
  };
  picker.click();
}

/** @type {(program: Program, frames: Frames, store: Store, files: FileList) => Promise<void>} */
export async function dropFiles(program, frames, store, files) {
  for (const file of [...files]) {
    const path = await receive(program, store, file);
    if (path) program.dropFile(path);
    frames.wake();
  }
}

/** @type {(program: Program, frames: Frames, store: Store) => void} */
export function takeDrops(program, frames, store) {
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) dropFiles(program, frames, store, event.dataTransfer.files);
  });
}

/** @type {(path: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(path, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = path.slice(1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), millisecondsToDownload);
}
