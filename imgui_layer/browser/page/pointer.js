// Fingers, pens and the mouse.
import { canvas, moveField } from "./elements.js";
import { modsOf } from "./keyboard.js";
import { wakeSound } from "./sound.js";

// In the order of Touch::Phase.
const phases = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
// The bits of `buttons`, in the order of MouseButton.
const buttonBits = [1, 2, 4];
// By `deltaMode`: pixels, lines and pages.
const deltasToAStep = [100, 3, 1 / 3];

/**
 * @param {import("./bridge.js").Program} program
 * @param {import("./frames.js").Frames} frames
 */
export function takePointers(program, frames) {
  let buttons = 0;

  /** @type {(event: PointerEvent, at: import("./bridge.js").Point) => void} */
  const asMouse = (event, at) => {
    program.moveMouse(at);
    buttonBits.forEach((bit, button) => {
      if ((buttons & bit) === (event.buttons & bit)) return;
      program.holdMods(modsOf(event));
      program.changeButton(button, (event.buttons & bit) !== 0);
    });
    buttons = event.buttons;
  };

  phases.forEach((type, phase) => {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerdown") {
        canvas.setPointerCapture(event.pointerId);
        moveField.blur();
      }
      const at = { x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio };
      if (event.pointerType === "mouse") asMouse(event, at);
      else if (type !== "pointermove" || event.buttons) program.touch(event.pointerId, phase, at);
      if (type !== "pointerup") return frames.wake();
      wakeSound();
      frames.catchUp();
    });
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "mouse") return;
    program.loseMouse();
    frames.wake();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const step = deltasToAStep[event.deltaMode] ?? 1;
      program.holdMods(modsOf(event));
      program.turnWheel({ x: -event.deltaX / step, y: -event.deltaY / step });
      frames.wake();
    },
    { passive: false },
  );
  // The browser would take the focus from the field being typed in, zoom on a double tap, or show its own menu.
  for (const type of ["mousedown", "touchend", "contextmenu"])
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
}
