/** The sentence that tells the player what to do now. A guided game's first turns say more. */

import type { Screen } from "../../generated/api";
import { t } from "../../words/words";
import type { Chosen } from "./useTurn";

const GUIDED_TURNS = 2;

function guidance({ task, turns, actor, viewer }: Screen, { tile }: Chosen): string | null {
  if (turns >= GUIDED_TURNS) return null;
  const turn = turns === 0 ? "first" : "second";
  if (task === "draw") return t(`guide.${turn}.draw`);
  if (task === "guess") return t(tile ? `guide.${turn}.value` : `guide.${turn}.tile`);
  if (task === "choose" && !tile) return t("guide.choose");
  return task === "wait" && actor === viewer ? t("guide.miss") : null;
}

export function prompt(screen: Screen, chosen: Chosen, guided: boolean): string {
  const { task, placings } = screen;
  if (chosen.pencil) return t(chosen.tile ? "play.say.pencil" : "play.say.pencil.tile");
  const guide = guided && guidance(screen, chosen);
  if (guide) return guide;
  if (chosen.placing !== undefined) {
    const how = task === "show" ? "show" : "keep";
    return t(placings.length > 1 ? `play.say.${how}` : `play.say.${how}.one`);
  }
  const drew = screen.table.rows[screen.actor]?.drawn;
  switch (task) {
    case "opening":
      return t(screen.shifts.length > 0 ? "play.say.opening" : "play.say.opening.none");
    case "draw":
      return t("play.say.draw");
    case "guess":
      return t(chosen.tile ? "play.say.value" : drew ? "play.say.tile" : "play.say.tile.empty");
    case "choose":
      return t(chosen.tile ? "play.say.value" : drew ? "play.say.choose" : "play.say.choose.empty");
    case "reveal":
      return t("play.say.reveal");
    case "wait":
      if (screen.log.length > 0) return "";
      return t("play.say.starts", { name: screen.seats[screen.actor]?.name ?? "" });
    default:
      return "";
  }
}
