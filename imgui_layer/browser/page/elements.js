// The elements of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${id}.`);
}

export const canvas = element("window", HTMLCanvasElement);
export const splash = element("splash", HTMLElement);
export const progress = element("progress", HTMLProgressElement);
export const problem = element("problem", HTMLElement);
export const moveForm = element("move-form", HTMLFormElement);
export const moveField = element("move", HTMLInputElement);
export const announcements = element("announcements", HTMLElement);
export const keyboard = element("keyboard", HTMLTextAreaElement);
export const picker = element("picker", HTMLInputElement);
export const safeArea = element("safe-area", HTMLElement);
