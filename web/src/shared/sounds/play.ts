/** Plays a cue with Web Audio and the vibration motor, if the player wants that. */

import { settings } from "../../store";
import type { Cue, Note } from "./cues";

const MIDDLE_C_HERTZ = 261.63;
const VOLUME = 0.07;
/** A sound that comes later than this no longer belongs to what is on the screen. */
const TOO_LATE_MS = 300;
/** An audio device that is kept awake drains a phone's battery. */
const REST_AFTER_MS = 8000;

let audio: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

function wake(): AudioContext {
  audio ??= new AudioContext();
  clearTimeout(resting);
  resting = setTimeout(() => audio?.suspend(), REST_AFTER_MS);
  return audio;
}

function wanted(): boolean {
  return settings.peek().sound && navigator.userActivation.hasBeenActive && !document.hidden;
}

// Safari starts audio only during a gesture, and a game's first sound comes after its gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => !audio && wanted() && wake().resume());
}

/** Like a small wooden bar: it is struck at once, and dies away. */
function strike(context: AudioContext, [pitch, start, length]: Note): void {
  const at = context.currentTime + start;
  const frequency = MIDDLE_C_HERTZ * 2 ** (pitch / 12);
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(VOLUME, at + 0.005)
    .exponentialRampToValueAtTime(VOLUME / 200, at + length);
  tone.connect(loudness).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

export function play({ notes, buzz }: Cue): void {
  if (!wanted()) return;
  if (buzz) navigator.vibrate?.(buzz);
  const [context, asked] = [wake(), performance.now()];
  context.resume().then(
    () => {
      if (performance.now() - asked > TOO_LATE_MS) return;
      for (const note of notes) strike(context, note);
    },
    // Without a working audio device, play goes on in silence.
    () => undefined,
  );
}
