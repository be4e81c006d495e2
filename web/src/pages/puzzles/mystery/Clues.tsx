/** The clues that are open: the newest on top, and those that are done with at the bottom. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { botName, Portrait } from "../../../ui/Portrait";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import { Lettered } from "./Lettered";
import { type Clue, isAboutKnowing, noteOn } from "./mystery";

interface Props {
  attempt: Attempt;
  clues: Clue[];
  /** How many more lie under the tiles. */
  closed: number;
  letters: Record<string, string>;
  newest?: Clue;
  /** The clue whose tiles are lit. */
  lit?: Clue;
  /** The chosen tile, whose clues are marked. */
  chosen: string | null;
  onTap: (clue: Clue) => void;
  /** Stands beside the heading. */
  children: ComponentChildren;
}

export function Clues(props: Props) {
  const { attempt, clues, closed, letters, newest, lit, chosen, onTap, children } = props;
  const { dimmed = {}, entries, solvedOn } = attempt.progress.value;
  const isDim = (clue: Clue) => !solvedOn && (clue.spent || dimmed[clue.id] === true);
  const speaksOfChosen = (clue: Clue) => chosen !== null && clue.tiles.includes(chosen);
  // Sorted only when a tile turns up, so that dimming a clue moves nothing under the finger.
  const order = useMemo(() => {
    const rank = (clue: Clue) => (clue.id === newest?.id ? 0 : isDim(clue) ? 2 : 1);
    return clues.toReversed().sort((a, b) => rank(a) - rank(b));
  }, [Object.keys(entries).length]).flatMap(({ id }) => clues.find((clue) => clue.id === id) ?? []);

  const untouched = Object.keys(entries).length === 0;
  const list = useRef<HTMLUListElement>(null);
  const show = (wanted: (Clue | undefined)[]) => {
    // After the stage has shared out its height anew.
    const frame = requestAnimationFrame(() => {
      for (const clue of wanted) {
        const item = list.current?.querySelector(`[data-clue="${clue?.id}"]`);
        item?.scrollIntoView({ block: "nearest" });
      }
    });
    return () => cancelAnimationFrame(frame);
  };
  useEffect(() => show(order.filter((c) => speaksOfChosen(c) && !isDim(c)).reverse()), [chosen]);
  useEffect(() => show([lit]), [lit?.id]);

  return (
    <section class="clues" aria-labelledby="clues-heading">
      <div class="clues-head">
        <h2 id="clues-heading">{t("mysteries.clues")}</h2>
        {children}
      </div>
      <ul ref={list}>
        {order.map((clue) => {
          const isLit = clue.id === lit?.id;
          const looks = [
            "clue",
            clue.id === newest?.id && "newest",
            isLit && "lit",
            isDim(clue) && "dim",
            speaksOfChosen(clue) && "marked",
          ];
          const note = (isLit || (clue.under === null && untouched)) && noteOn(clue);
          return (
            <li key={clue.id} class={looks.filter(Boolean).join(" ")} data-clue={clue.id}>
              <button
                type="button"
                class="clue-said"
                aria-pressed={isLit}
                onClick={() => onTap(clue)}
              >
                <Portrait bot={clue.speaker} />
                <span>
                  <b class="clue-name">{botName(clue.speaker)}:</b>{" "}
                  <Lettered text={clue.text} letters={letters} up={entries} />
                  {speaksOfChosen(clue) && (
                    <span class="spoken">
                      {" "}
                      {t("mysteries.clue.about", { letter: letters[chosen ?? ""] ?? "" })}
                    </span>
                  )}
                  {note && <small> {note}</small>}
                </span>
              </button>
              {!solvedOn && (
                <button
                  type="button"
                  class="clue-done"
                  aria-label={t("mysteries.clue.done", { text: clue.text })}
                  title={t("mysteries.clue.dim")}
                  aria-pressed={isDim(clue)}
                  aria-disabled={clue.spent || undefined}
                  onClick={() => clue.spent || attempt.dim(clue.id, !isDim(clue))}
                >
                  <Icon name="check" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {closed > 0 && (
        <div class="clues-to-come">
          <p>{t("mysteries.closed", { count: closed })}</p>
          <p>{t("puzzles.brief")}</p>
          <p>{t("mysteries.rule.numbers")}</p>
          {clues.some(isAboutKnowing) && <p>{t("mysteries.rule.knew")}</p>}
        </div>
      )}
    </section>
  );
}
