// Plays the program's samples. Between sounds the device rests, as mixing silence drains a battery.

const millisecondsBeforeRest = 3000;

/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;

/** Safari starts its sound only during a gesture. */
export function wakeSound() {
  context?.resume();
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context?.suspend(), millisecondsBeforeRest);
}

/** @type {import("./bridge.js").Page["play"]} */
export function play(samples, rate) {
  // A browser would hold back all that is played before the first gesture, and then play it at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  wakeSound();
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / 0x8000),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
