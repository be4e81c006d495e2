/** The way to a user's bot from outside the lab. What runs it loads only when it is to move. */

import { ask } from "../../core/requests";
import type { Saved } from "../../generated/api";
import { t } from "../../words/words";

/** The game after a move by the user's own bot. It rejects with a sentence for the player. */
export async function playGuestMove(save: string): Promise<Saved> {
  const table = HAS_LAB ? await import("./table").catch(() => null) : null;
  if (!table) throw new Error(t(HAS_LAB ? "guest.no_download" : "guest.single_file"));
  const move = await table.guestMove(await ask("guest.turn", { save }));
  return ask("guest.play", { save, move });
}
