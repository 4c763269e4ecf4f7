// For screen readers: a live region, and a field to type a move in.
import { announcements, moveField, moveForm } from "./elements.js";

const mostAnnouncements = 20;

/** @param {string} text */
export function announce(text) {
  announcements.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcements.children.length > mostAnnouncements) announcements.firstElementChild?.remove();
}

/** @type {(program: import("./bridge.js").Program, frames: import("./frames.js").Frames) => void} */
export function takeTypedMoves(program, frames) {
  moveForm.addEventListener("submit", (event) => {
    event.preventDefault();
    if (moveField.value.trim()) program.typeMove(moveField.value);
    moveField.value = "";
    frames.catchUp();
  });
}
