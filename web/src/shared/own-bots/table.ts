/** A bot of the lab at the table. The site's Python keeps the deal, and the guest gets a view. */

import type { GuestTurn } from "../../generated/api";
import { NAME } from "../../store/database";
import { loadLab, ownBots } from "../../store/lab";
import { withStorage } from "../../store/local";
import { t } from "../../words/words";
import { askGuest, troubleOf } from "./requests";

/** Kept in this browser alone, so that a bot in an imported game doesn't run unasked. */
const invitation = (id: string) => `${NAME} invited ${id}`;
const invited = new Set<string>();

export function inviteToTable(id: string): void {
  invited.add(id);
  withStorage((storage) => storage.setItem(invitation(id), "yes"));
}

/** The bot is found by its name, and plays with its code as that is now. */
export async function guestMove({ name, view, seed }: GuestTurn): Promise<string> {
  await loadLab();
  const named = ownBots.peek().filter((bot) => bot.name === name);
  if (named.length === 0) throw new Error(t("guest.gone", { name }));
  const bot = named.find(
    ({ id }) => invited.has(id) || withStorage((storage) => storage.getItem(invitation(id))),
  );
  if (!bot) throw new Error(t("guest.uninvited", { name }));
  const request = { bot: { name, level: null, code: bot.code }, view, seed };
  const failed = (cause: string) => new Error(t("guest.failed", { name, cause }));
  const { move, mistake } = await askGuest("move", request).catch((error) => {
    throw failed(troubleOf(error));
  });
  if (!mistake) return String(move);
  const { line, cause } = mistake;
  throw failed(line === null ? cause : t("guest.at_line", { line: String(line), cause }));
}
