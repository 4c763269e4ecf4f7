// All that passes between the page and the program. program.cpp is the other side.
// Lengths are in the device's pixels, times in seconds, and places in a text in bytes of UTF-8.

export type Point = { x: number; y: number };
export type Rect = { min: Point; max: Point };
export type Mods = { ctrl: boolean; shift: boolean; alt: boolean };
export type Insets = { left: number; top: number; right: number; bottom: number };
export type Screen = { width: number; height: number; ratio: number; touch: boolean; insets: Insets };
export type FieldText = { text: string; selectionStart: number; selectionEnd: number };
export type ActiveField = { name: string; content: FieldText; rect: Rect; hasLines: boolean; isProse: boolean };
export type Landmark = { name: string; rect: Rect; control: boolean; enabled: boolean; selected: boolean };

/** What the page calls. */
export interface Program {
  start(): void;
  report(problem: string): void;
  adoptFile(path: string, bytes: Uint8Array, modifiedMs: number): void;
  forgetFile(path: string): void;

  setScreen(screen: Screen): void;
  /** Returns the time at which the next frame is due. */
  drawFrame(now: number): number;
  catchUp(now: number): void;
  loseContext(): void;
  restoreContext(): void;

  touch(finger: number, phase: number, at: Point): void;
  moveMouse(to: Point): void;
  loseMouse(): void;
  changeButton(button: number, down: boolean): void;
  turnWheel(steps: Point): void;
  holdMods(held: Mods): void;
  pressKey(name: string, mods: Mods, repeat: boolean): boolean;
  rewriteField(text: FieldText): void;
  typeMove(text: string): void;
  paste(text: string): void;
  dropFile(path: string): void;
  finishUpload(path: string): void;
  openLink(fragment: string): void;

  recordLandmarks(): void;
  landmarks(): Landmark[];
}

/** What the program calls. */
export interface Page {
  wake(): void;
  setTitle(title: string): void;
  setCursor(cursor: string): void;
  setPopupOpen(open: boolean): void;
  showKeyboard(field: ActiveField | null): void;
  announce(text: string): void;
  keepAwake(on: boolean): void;
  setFullScreen(on: boolean): void;
  isFullScreen(): boolean;
  siteAddress(): string;
  copy(text: string): void;
  askToPaste(): void;
  upload(extensions: string[]): void;
  write(path: string, bytes: Uint8Array, modifiedMs: number): void;
  remove(path: string): void;
  claim(path: string): boolean;
  play(samples: Int16Array, rate: number): void;
}

/** What Emscripten's hopscope.js exports. */
export type Load = (options: { onAbort: (why: unknown) => void }) => Promise<{ Program: new (page: Page) => Program }>;

declare global {
  /** For tests, and for the browser's console. */
  var hopscope: Program | undefined;
}
