/** What the dock says while no tile is chosen: how to start, or what has just turned up. */

import type { MysteryDetails } from "../../../generated/api";
import { ROW_LETTERS } from "../../../generated/constants";
import { link } from "../../../router";
import { settings, streak } from "../../../store";
import { botName, Portrait, puzzleAnimal } from "../../../ui/Portrait";
import { Say } from "../../../ui/Say";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import { tilesLeft } from "../outcomes";
import { noteOn, openClues, spokenClue } from "./mystery";

const REMARKS = ["1", "2", "3"] as const;

/** What the owner of a tile that has turned up has to say: a clue, or else a remark. */
function newsOf({ work: { entries } }: Attempt, details: MysteryDetails, at: string) {
  const bot = details.cast[ROW_LETTERS.indexOf(at.charAt(0))] ?? "";
  const remark = REMARKS[Object.keys(entries).length % REMARKS.length] ?? REMARKS[0];
  const text = t(`mysteries.remark.${puzzleAnimal(bot) ?? "novice"}.${remark}`);
  return {
    bot,
    turned: t("mysteries.turned", { letter: details.letters[at] ?? "", number: entries[at] ?? 0 }),
    clue: openClues(details, entries).find(({ under }) => under === at),
    remark: t("mysteries.said", { name: botName(bot), text }),
  };
}

export function spokenNews(attempt: Attempt, details: MysteryDetails, at: string): string {
  const { turned, clue, remark } = newsOf(attempt, details, at);
  const left = t("mysteries.left", { count: tilesLeft(attempt.puzzle, attempt.work.entries) });
  const said = clue ? [t("mysteries.new_clue"), spokenClue(clue), noteOn(clue)] : [remark];
  return [turned, ...said, left].filter(Boolean).join(" ");
}

interface Props {
  attempt: Attempt;
  details: MysteryDetails;
  /** The tile that has just turned up. */
  latest?: string;
  instead?: string;
}

export function News({ attempt, details, latest, instead }: Props) {
  const { entries } = attempt.work;
  if (instead) return <Say text={instead} />;
  if (latest) {
    const { bot, turned, clue, remark } = newsOf(attempt, details, latest);
    return (
      <p key={latest} class="say mystery-news">
        <Portrait bot={bot} />
        <span>
          <strong>{turned}</strong>{" "}
          {clue ? t("mysteries.gives_clue", { name: botName(bot) }) : remark}
        </span>
      </p>
    );
  }
  const begun = Object.keys(entries).length > 0;
  const isNew = !settings.value.welcomed && streak.value.current === 0;
  return (
    <p class="say">
      {t("mysteries.say.choose")}{" "}
      {begun
        ? t("mysteries.left", { count: tilesLeft(attempt.puzzle, entries) })
        : isNew && <a href={link("daily", "first")}>{t("mysteries.learn")}</a>}
    </p>
  );
}
