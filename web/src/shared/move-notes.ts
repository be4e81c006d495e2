/** Plain text for the review to show at a game's moves, such as what a bot of the lab printed. */

import * as v from "valibot";
import { NAME } from "../store/database";

/** By the number of the record's event, counted from 0. */
export type MoveNotes = Record<string, string>;

const KEY = `notes ${NAME}`;
const Kept = v.object({ record: v.string(), notes: v.record(v.string(), v.string()) });

/** Only the last game's notes are kept, and only in this tab. They outlast a reload. */
export function keepMoveNotes(record: string, notes: MoveNotes): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ record, notes }));
  } catch {
    // Where storage is blocked, the review opens without notes.
  }
}

export function moveNotesOf(record: string): MoveNotes {
  try {
    const kept = v.parse(Kept, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    return kept.record === record ? kept.notes : {};
  } catch {
    return {};
  }
}
