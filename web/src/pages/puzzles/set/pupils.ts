/** Whose turn it is at a set on this device, and what they have done. */

import { ask } from "../../../core/requests";
import type { ResultRequest, SetData } from "../../../generated/api";
import { SET_LIMITS } from "../../../generated/constants";
import type { PuzzleProgress } from "../../../store";
import { loadPupils, loadPupilWork, savePupil } from "../../../store/sets";
import { standing } from "../standing";
import { countResults, resultLink } from "./results";

export interface Turn {
  set: SetData;
  /** The pupil's number, which is part of their result. */
  pupil: string;
  name: string;
  /** One for each puzzle of the set. */
  progresses: (PuzzleProgress | undefined)[];
  others: { id: string; name: string }[];
}

export function storedId({ set, pupil }: Pick<Turn, "set" | "pupil">, place: number): string {
  return `${set.id}/${pupil}/${place + 1}`;
}

async function addPupil(setId: string): Promise<void> {
  const pupil = String(Math.floor(Math.random() * SET_LIMITS.pupils));
  const [pupils, work] = await Promise.all([loadPupils(setId), loadPupilWork(setId, pupil)]);
  const taken = work.size > 0 || pupils.some(({ id }) => id === pupil);
  return taken ? addPupil(setId) : savePupil(setId, pupil, "");
}

export async function loadTurn(set: SetData): Promise<Turn> {
  const [current, ...others] = await loadPupils(set.id);
  if (!current) return addPupil(set.id).then(() => loadTurn(set));
  const { id: pupil, name } = current;
  const work = await loadPupilWork(set.id, pupil);
  const progresses = set.puzzles.map((_, place) => work.get(storedId({ set, pupil }, place)));
  return { set, pupil, name, progresses, others };
}

export function isBegun({ progresses }: Turn): boolean {
  return progresses.some((progress) => standing(progress) !== "new");
}

export function resultRequest({ set, pupil, progresses }: Turn): ResultRequest {
  const works = progresses.map((own) =>
    own && standing(own) !== "new"
      ? { solved: own.solvedOn !== null, mistakes: own.mistakes, hints: own.hints }
      : null,
  );
  const seconds = progresses.reduce((sum, own) => sum + (own?.seconds ?? 0), 0);
  return { code: set.code, pupil: Number(pupil), seconds, works };
}

/** The result so far joins this device's table for the set. Then it is `next`'s turn, or a new one's. */
export async function passOn(turn: Turn, next?: Turn["others"][number]): Promise<void> {
  const { set, name } = turn;
  if (isBegun(turn)) {
    const { result } = await ask("set.result", resultRequest(turn));
    await countResults(set, resultLink(name, result));
  }
  await (next ? savePupil(set.id, next.id, next.name) : addPupil(set.id));
}
