// Keys, and typing. An unseen text area mirrors the program's field, so that the browser brings up its on-screen
// keyboard, and does the accents, corrections and composition.
import { keyboard, moveField } from "./elements.js";

// The browser's own: reload and its tools.
const browsersKeys = /^F(5|12)$/;
// With Ctrl, those that Hopscope takes from the browser. V arrives as a paste.
const ctrlKeys = /^([acfglnopsyz0-3=+-]|\w\w+)$/i;
// What the text area cannot do for the field, whose rows and whose history it does not know.
const fieldKeys = /^(Arrow\w+|Home|End|Page\w+|Escape|Tab|F\d+)$/;

/** @type {import("./bridge.js").ActiveField | null} */
let field = null;
let composing = false;

/** @param {KeyboardEvent | MouseEvent} event */
export const modsOf = (event) => ({ ctrl: event.ctrlKey || event.metaKey, shift: event.shiftKey, alt: event.altKey });

/** @returns {import("./bridge.js").FieldText} */
function mirrored() {
  /** @param {number} units */
  const bytes = (units) => new TextEncoder().encode(keyboard.value.slice(0, units)).length;
  return {
    text: keyboard.value,
    selectionStart: bytes(keyboard.selectionStart),
    selectionEnd: bytes(keyboard.selectionEnd),
  };
}

/** @param {import("./bridge.js").FieldText} content */
function differs(content) {
  const { text, selectionStart, selectionEnd } = mirrored();
  return text !== content.text || selectionStart !== content.selectionStart || selectionEnd !== content.selectionEnd;
}

/** @param {import("./bridge.js").FieldText} content */
function mirror({ text, selectionStart, selectionEnd }) {
  /** @param {number} bytes */
  const units = (bytes) => new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, bytes)).length;
  if (keyboard.value !== text) {
    keyboard.value = text;
    composing = false;
  }
  keyboard.setSelectionRange(units(selectionStart), units(selectionEnd));
}

/** @type {import("./bridge.js").Page["showKeyboard"]} */
export function showKeyboard(active) {
  const before = field;
  field = active;
  keyboard.hidden = !active;
  if (!active) return before ? keyboard.blur() : undefined;
  const { min, max } = active.rect;
  /** @param {number} pixels */
  const css = (pixels) => `${pixels / devicePixelRatio}px`;
  Object.assign(keyboard.style, {
    left: css(min.x),
    top: css(min.y),
    width: css(max.x - min.x),
    height: css(max.y - min.y),
  });
  // Only the program's own changes are copied, or they could undo what has just been typed.
  const changed = JSON.stringify(before?.content) !== JSON.stringify(active.content);
  if (changed && differs(active.content)) mirror(active.content);
  if (before?.name === active.name) return;
  keyboard.ariaLabel = active.name;
  keyboard.spellcheck = active.isProse;
  keyboard.autocapitalize = active.hasLines ? "sentences" : "off";
  keyboard.enterKeyHint = active.hasLines ? "enter" : "done";
  keyboard.setAttribute("autocorrect", active.isProse ? "on" : "off");
  keyboard.focus();
}

/** @param {KeyboardEvent} event */
function isForTheProgram(event) {
  const { ctrl, alt } = modsOf(event);
  if (event.target === moveField || event.isComposing || browsersKeys.test(event.key)) return false;
  if (ctrl && !ctrlKeys.test(event.key)) return false;
  if (!field) return !alt && (event.key !== "Tab" || history.state?.popup === true);
  if (event.key === "Enter") return ctrl || !field.hasLines;
  return fieldKeys.test(event.key) || (ctrl && !alt && !/^([ac]|Backspace|Delete)$/i.test(event.key));
}

/**
 * @param {import("./bridge.js").Program} program
 * @param {import("./frames.js").Frames} frames
 */
export function takeKeys(program, frames) {
  window.addEventListener("keydown", (event) => {
    if (!isForTheProgram(event) || !program.pressKey(event.key, modsOf(event), event.repeat)) return;
    event.preventDefault();
    frames.catchUp();
  });
  window.addEventListener("keyup", (event) => program.holdMods(modsOf(event)));

  const rewrite = () => {
    if (!field || !differs(field.content)) return;
    // The program is told of this text, so only something else counts as a change of its own.
    field.content = mirrored();
    program.rewriteField(field.content);
    frames.catchUp();
  };
  keyboard.addEventListener("input", rewrite);
  keyboard.addEventListener("selectionchange", () => composing || rewrite());
  keyboard.addEventListener("compositionstart", () => {
    composing = true;
  });
  keyboard.addEventListener("compositionend", () => {
    composing = false;
  });
  // A keyboard that was put away comes back with a tap on the field.
  window.addEventListener("pointerup", (event) => {
    if (!field || (event.pointerType === "mouse" && document.activeElement === keyboard)) return;
    keyboard.blur();
    keyboard.focus();
  });
}
