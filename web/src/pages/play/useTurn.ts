/** What the player has chosen on this screen and not yet played. It is dropped at each new step. */

import { useState } from "preact/hooks";
import type { GuessData, Screen } from "../../generated/api";

export interface Chosen {
  /** The address of the chosen tile. */
  tile?: string;
  /** A guess that can't be right, until the player confirms or withdraws it. */
  guess?: GuessData;
  /** Which of the screen's placings is being tried. */
  placing?: number;
  pencil?: boolean;
  /** How deep the coach's hint has been opened. */
  hint?: number;
}

export type Choose = (change: Chosen) => void;

export function useTurn({ step, viewer, task, offered }: Screen): [Chosen, Choose] {
  const moment = `${step} ${viewer}`;
  const [state, setState] = useState<{ moment?: string; chosen?: Chosen }>({});
  const current = (kept: typeof state) =>
    (kept.moment === moment && kept.chosen) || (task === "show" ? { placing: offered } : {});
  const choose: Choose = (change) =>
    setState((kept) => ({ moment, chosen: { ...current(kept), ...change } }));
  return [current(state), choose];
}
