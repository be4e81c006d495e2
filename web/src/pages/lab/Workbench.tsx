/** Writing a bot and racing it, with the challenges and the reference beside the editor. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../core/requests";
import { reasonOf } from "../../core/useReply";
import { BOTS, GUEST } from "../../generated/constants";
import { go, link } from "../../router";
import { inviteToTable } from "../../shared/own-bots/table";
import { saveGame } from "../../store";
import { type OwnBot, saveBot } from "../../store/lab";
import { Icon } from "../../ui/Icon";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { BotBar } from "./BotBar";
import { allEntrants, chosenId, currentBot, entrantOf, levelEntrant } from "./bots";
import { Challenges, chosenChallenge, currentChallenge, numberOf } from "./Challenges";
import { DealOptions, type Deals } from "./DealOptions";
import { Editor } from "./editor/Editor";
import { Running, Select } from "./parts";
import { RaceResult } from "./RaceResult";
import { Reference } from "./Reference";
import { race, startRace } from "./race";

const GAME_COUNTS = [2, 20, 200, 1000, 5000];

const deals = signal<Deals>({ games: 200, seed: 0, jokers: false });
const opponent = signal<string>(BOTS[0]);

function tryChallenge(): void {
  const challenge = currentChallenge.peek();
  chosenChallenge.value = challenge; // it stays on show once it is passed
  const bots = [entrantOf(currentBot.peek()), levelEntrant(challenge.opponent)];
  void startRace({ bots, games: challenge.games, seed: 0, jokers: false }, challenge);
}

function raceOpponent(): void {
  const other = allEntrants().find(({ key }) => key === opponent.peek());
  const bots = [entrantOf(currentBot.peek()), other?.bot ?? levelEntrant(BOTS[0])];
  void startRace({ bots, ...deals.peek() });
}

/** The kind of race that was run last. */
const runAgain = () => (race.peek() && !race.peek()?.challenge ? raceOpponent() : tryChallenge());

async function sitDownWith(bot: OwnBot): Promise<void> {
  saveBot(bot);
  inviteToTable(bot.id);
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const seats = [
    { name: "", bot: null },
    { name: bot.name, bot: GUEST },
  ];
  const seating = { seats, jokers: deals.peek().jokers };
  const saved = await ask("play.start", { seed, seating }, { purpose: "open a game" });
  const fresh = { started: Date.now(), marks: {}, helped: false, guided: false };
  void saveGame({ ...saved, ...fresh, id: `${bot.id}-${seed}` });
  go(link("play"));
}

function Controls({ bot }: { bot: OwnBot }) {
  const [refused, setRefused] = useState<string>();
  const entrants = allEntrants();
  const submit = (event: Event) => {
    event.preventDefault();
    raceOpponent();
  };
  return (
    <>
      <div class="cluster">
        <button
          type="button"
          class="button primary"
          data-primary
          data-focus-home="1"
          onClick={tryChallenge}
        >
          {t("lab.try", { number: numberOf(currentChallenge.value) })}
          <Icon name="right" />
        </button>
        <button
          type="button"
          class="button"
          onClick={() => sitDownWith(bot).catch((why) => setRefused(reasonOf(why)))}
        >
          {t("lab.play")}
        </button>
      </div>
      {refused && <Refused reason={refused} />}
      <form class="lab-form" onSubmit={submit}>
        <Select
          label={t("lab.opponent")}
          options={entrants.map(({ key, bot }) => ({ value: key, label: bot.name }))}
          value={entrants.some(({ key }) => key === opponent.value) ? opponent.value : BOTS[0]}
          onChange={(key) => {
            opponent.value = key;
          }}
        />
        <DealOptions deals={deals} label={t("lab.games")} counts={GAME_COUNTS} />
        <button type="submit" class="button">
          <Icon name="flag" />
          {t("lab.race")}
        </button>
      </form>
    </>
  );
}

export function Workbench() {
  const [bot, latest] = [currentBot.value, race.value];
  const [mark, setMark] = useState<{ line: number; focus: boolean } | null>(null);
  const failure = latest?.failure;
  const inThisCode = failure && latest.request.bots[failure.entrant]?.code === bot.code;
  const line = inThisCode ? failure.mistake.line : null;
  useLayoutEffect(() => setMark(line === null ? null : { line, focus: false }), [line, failure]);
  // Typing in another tab must not change which bot is open here.
  useLayoutEffect(() => {
    chosenId.value = bot.id;
  }, [bot.id]);
  return (
    <div class="workbench">
      <Challenges />
      <div class="stack bench">
        <BotBar bot={bot} />
        <Editor
          key={bot.id}
          code={bot.code}
          mark={mark}
          onChange={(code) => saveBot({ ...bot, code })}
          onRun={runAgain}
        />
        <p class="small soft keys-note">{t("lab.keys")}</p>
        {latest?.state === "running" ? (
          <Running played={latest.games.length} games={latest.request.games} />
        ) : (
          <Controls bot={bot} />
        )}
        {latest && (
          <RaceResult
            race={latest}
            toLine={line === null ? undefined : () => setMark({ line, focus: true })}
          />
        )}
      </div>
      <Reference />
    </div>
  );
}
