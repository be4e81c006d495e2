/** A mystery's screen: the animals' table, the clues that are open, and the numbers to name. */

import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../board/Board";
import { Stage } from "../../../board/Stage";
import { type Decors, decorOf } from "../../../board/scene";
import { Tracker } from "../../../board/Tracker";
import type { MysteryDetails } from "../../../generated/api";
import { ROW_LETTERS } from "../../../generated/constants";
import { announce } from "../../../ui/announce";
import { t } from "../../../words/words";
import type { Attempt } from "../attempt";
import { Controls } from "../Controls";
import { type Help, LazyExplanations, useHelp } from "../help";
import type { ScreenProps } from "../kinds";
import { useMenu } from "../Menu";
import { boardRows, hiddenTiles, puzzleTracker, withTurned } from "../puzzleTiles";
import { useChoosing } from "../useChoosing";
import { Clues } from "./Clues";
import { HowItWorks } from "./HowItWorks";
import { openClues, spokenClue } from "./mystery";
import { News, spokenNews } from "./News";
import "./table.css";
import "./clues.css";
import "./dock.css";

/** How the first mystery leads a newcomer, in place of the usual sentences and result. */
export interface Guide {
  say: (chosen: string | null) => string;
  /** The tile to go for now. */
  at?: string;
  ending: ComponentChildren;
}

type Props = ScreenProps & { guide?: Guide };

/** On a phone the title and the tracker stand where the numbers will, to leave room for the clues. */
const phoneScreen = matchMedia("(max-width: 29.99rem) and (max-height: 50rem)");
const phone = signal(phoneScreen.matches);
phoneScreen.addEventListener("change", () => {
  phone.value = phoneScreen.matches;
});

export function MysteryScreen(props: Props) {
  const help = useHelp();
  return (
    <div class={props.guide ? "mystery guided" : "mystery"}>
      <Table {...props} help={help} />
      <LazyExplanations {...props} help={help} />
    </div>
  );
}

/** The tile that turned up last, while this screen was open. */
function useLatest({ work: { entries } }: Attempt): string | undefined {
  const seen = useRef<{ up: string[]; latest?: string }>({ up: Object.keys(entries) });
  const up = Object.keys(entries);
  if (up.length !== seen.current.up.length) {
    seen.current = { up, latest: up.find((at) => !seen.current.up.includes(at)) };
  }
  return seen.current.latest;
}

function Title({ number, title }: Pick<MysteryDetails, "number" | "title">) {
  if (!title) return null;
  return (
    <h2 class="mystery-title">
      {number !== null && <small>{t("mysteries.number", { number: String(number) })}</small>}{" "}
      {title}
    </h2>
  );
}

function Table(props: Props & { help: Help }) {
  const { attempt, head, guide, help } = props;
  const details = props.details as MysteryDetails;
  const { puzzle, work } = attempt;
  const { scene, hintAt } = help.shown.value;
  const { solved, turned, selected, board, askHint, restart } = useChoosing(attempt, help);
  const pencil = useSignal(false);

  const clues = openClues(details, work.entries);
  const latest = useLatest(attempt);
  const newest = clues.find(({ under }) => under === latest);
  const menu = useMenu(props, restart, <HowItWorks />);
  const [tapped, setTapped] = useState<string>();
  useLayoutEffect(() => {
    setTapped(newest?.id);
    if (latest && !solved) announce(spokenNews(attempt, details, latest));
  }, [latest]);
  const cited = clues.find(({ id }) => id === scene?.clue);
  useEffect(() => cited && announce(spokenClue(cited)), [cited?.id]);
  const lit = cited ?? (scene?.dock ? undefined : clues.find(({ id }) => id === tapped));

  const decor: Decors = { ...(scene?.decor ?? decorOf({ entries: {}, marks: work.marks })) };
  for (const [at, letter] of Object.entries(details.letters)) {
    decor[at] = at in turned ? { letter, lit: decor[at]?.lit } : { ...decor[at], letter };
  }
  if (!scene?.dock) {
    for (const at of lit?.tiles ?? []) {
      if (at !== selected) decor[at] = { lit: "support", ...decor[at] };
    }
    if (guide?.at) decor[guide.at] = { ...decor[guide.at], lit: "focus" };
  }
  const speaking = lit?.by ?? (latest && !scene?.dock ? ROW_LETTERS.indexOf(latest.charAt(0)) : -1);

  const table = withTurned(puzzle, turned);
  const tracker = !guide && <Tracker tiles={puzzleTracker(table)} />;
  const title = <Title number={details.number} title={details.title} />;
  const controls = (
    <Controls
      attempt={attempt}
      tile={hiddenTiles(puzzle).find(({ at }) => at === selected)}
      prompt={({ at }) =>
        guide?.say(at) ?? t("mysteries.say.name", { letter: details.letters[at] ?? "" })
      }
      say={scene?.say}
      seen={table.seen}
      idle={
        <div class="mystery-idle">
          {phone.value && title}
          <News attempt={attempt} details={details} latest={latest} instead={guide?.say(null)} />
          {phone.value && tracker}
        </div>
      }
      pencil={pencil}
      hinting={hintAt !== undefined}
      onHint={askHint}
    />
  );
  return (
    <Stage
      head={head}
      tracker={!phone.value && tracker}
      panel={
        <>
          {scene?.beside}
          {!(solved && phone.value && !scene?.close) && (
            <Clues
              attempt={attempt}
              clues={clues}
              closed={details.clues.length - clues.length}
              letters={details.letters}
              newest={solved ? undefined : newest}
              lit={lit}
              chosen={scene?.dock ? null : selected}
              onTap={({ id }) => setTapped(id === tapped ? undefined : id)}
            >
              {menu.keysButton}
            </Clues>
          )}
        </>
      }
      dock={solved && guide ? guide.ending : (scene?.dock ?? (!solved && controls))}
      {...(!guide && menu.stage)}
    >
      {!phone.value && title}
      <Board
        {...board}
        rows={boardRows(puzzle, { turned }).map((row, r) => ({ ...row, active: r === speaking }))}
        decor={decor}
      />
      {menu.keysList}
    </Stage>
  );
}
