/** What the player has chosen on this screen and not yet played. It is dropped at each new step. */

import { useState } from "preact/hooks";
import type { Screen } from "../../door/messages";

export interface Chosen {
  /** The address of the chosen tile. */
  tile?: string;
  /** A guess that can't be right, until the player confirms or withdraws it. */
  guess?: string;
  /** Which of the screen's placings is being tried. */
  placing?: number;
  pencil?: boolean;
  /** How many hints have been asked for, and the step of the proof that is showing. */
  hint?: number;
  proofStep?: number;
}

export type Choose = (change: Chosen) => void;

export function useTurn({ step, viewer, task }: Screen): [Chosen, Choose] {
  const moment = `${step} ${viewer}`;
  const [state, setState] = useState<{ moment?: string; chosen?: Chosen }>({});
  const current = (kept: typeof state) =>
    (kept.moment === moment && kept.chosen) || (task === "show" ? { placing: 0 } : {});
  const choose: Choose = (change) =>
    setState((kept) => ({ moment, chosen: { ...current(kept), ...change } }));
  return [current(state), choose];
}
