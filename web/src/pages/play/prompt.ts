/** The sentence that tells the player what to do now. A guided game's first turns say more. */

import type { Decors } from "../../board/scene";
import type { Screen } from "../../generated/api";
import { type Game, settings } from "../../store";
import { t } from "../../words/words";
import type { Chosen } from "./useTurn";

const GUIDED_TURNS = 2;

export function title({ ending, task, actor, viewer, seats }: Screen): string {
  if (ending) return t("play.title.over");
  if (task === "opening") return t("play.title.opening");
  if (actor === viewer) return t("play.title.you");
  return t("play.title.other", { name: seats[actor]?.name ?? "" });
}

/** Which of the guide's sentences is due. */
function guideStep(screen: Screen, { tile, pencil }: Chosen, guided: boolean) {
  const { task, turns, actor, viewer } = screen;
  if (!guided || pencil || turns >= GUIDED_TURNS) return null;
  const turn = turns === 0 ? "first" : "second";
  if (task === "draw") return `${turn}.draw` as const;
  if (task === "guess") return `${turn}.${tile ? "value" : "tile"}` as const;
  if (task === "choose" && !tile) return "choose";
  return task === "wait" && actor === viewer ? "miss" : null;
}

/** What the guide's sentence points at: the tracker, or the two equal numbers in one's own row. */
export function guideLights(screen: Screen, chosen: Chosen, guided: boolean) {
  const step = guideStep(screen, chosen, guided);
  const own = step === "first.tile" ? (screen.table.rows[screen.actor]?.tiles ?? []) : [];
  const tied = own.filter((tile) => own.some((x) => x !== tile && x.value === tile.value));
  const decor: Decors = Object.fromEntries(tied.map(({ at }) => [at, { lit: "support" }]));
  return { decor, tracker: step === "first.value" || step === "second.value" };
}

function opening({ shifts, seats, log }: Screen, { origin }: Game): string {
  const count = shifts.length;
  if (count > 0 && log.length === 0) return t("play.say.opening", { count });
  if (count > 0) {
    const movable = shifts.some(({ left, right }) => left ?? right);
    return t(movable ? "friend.say.joker" : "friend.say.joker.fixed", { count });
  }
  const shared = origin !== "link" && seats.filter(({ bot }) => !bot).length > 1;
  return t(shared ? "play.say.opening.none.shared" : "play.say.opening.none");
}

export function prompt(screen: Screen, chosen: Chosen, game: Game): string {
  const { task, placings } = screen;
  if (screen.replaying) return t("friend.say.replay");
  if (chosen.pencil) return t(chosen.tile ? "play.say.pencil" : "play.say.pencil.tile");
  const step = guideStep(screen, chosen, game.guided);
  if (step === "second.tile" && settings.value.coach === false) return t("guide.no_coach");
  if (step) return t(`guide.${step}`);
  if (chosen.placing !== undefined) {
    const how = task === "show" ? "show" : "keep";
    return t(placings.length > 1 ? `play.say.${how}` : `play.say.${how}.one`);
  }
  const drew = screen.table.rows[screen.actor]?.drawn;
  switch (task) {
    case "opening":
      return opening(screen, game);
    case "send":
      return t("friend.say.send", { name: screen.seats[screen.actor]?.name ?? "" });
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
