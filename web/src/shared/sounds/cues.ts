/** What each event sounds and feels like. A cue depends only on what everyone at the table sees. */

/** `pitch` is in semitones above middle C, and `start` and `length` are in seconds. */
export type Note = [pitch: number, start: number, length: number];

export interface Cue {
  notes: Note[];
  /** Milliseconds of vibration and of rest, by turns. */
  buzz?: number[];
}

/** Five notes to an octave, of which no two clash. It climbs for two octaves and stays there. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const rising = (step: number) => SCALE[Math.min(step, SCALE.length - 1)] ?? 0;

const fanfare = (start: number): Note[] => [
  [12, start, 0.5],
  [16, start + 0.09, 0.5],
  [19, start + 0.18, 0.6],
  [24, start + 0.3, 0.9],
];

export const DRAW: Cue = { notes: [[-5, 0, 0.07]] };

export const HIT: Cue = {
  notes: [
    [7, 0, 0.12],
    [12, 0.08, 0.3],
  ],
  buzz: [15],
};

/** A miss in a game, and any answer to a puzzle that isn't right, whatever is wrong with it. */
export const MISS: Cue = {
  notes: [
    [-3, 0, 0.14],
    [-7, 0.11, 0.25],
  ],
  buzz: [25, 60, 25],
};

export const WIN: Cue = { notes: fanfare(0), buzz: [20, 70, 20, 70, 60] };

export const LOSS: Cue = {
  notes: [
    [4, 0, 0.3],
    [0, 0.2, 0.3],
    [-3, 0.4, 0.7],
  ],
  buzz: [80],
};

/** A puzzle's tile turns up, each a step higher than the last. */
export function turning(count: number): Cue {
  return { notes: [[rising(count), 0, 0.3]], buzz: HIT.buzz };
}

/** A note for each tile as it turns, `apart` seconds after the last, and then the fanfare. */
export function solving(tiles: number, apart: number): Cue {
  const run = Array.from({ length: tiles }, (_, turn): Note => {
    return [
      rising(Math.floor((turn * SCALE.length) / Math.max(tiles, SCALE.length))),
      turn * apart,
      0.16,
    ];
  });
  return { notes: [...run, ...fanfare(tiles * apart + 0.1)], buzz: WIN.buzz };
}
