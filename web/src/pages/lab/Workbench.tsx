/** Writing a bot and racing it, with the challenges and the reference beside the editor. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../core/requests";
import { reasonOf } from "../../core/useReply";
import { BOTS, GUEST } from "../../generated/constants";
import type { LabBot } from "../../generated/lab";
import { go, link } from "../../router";
import { dealGame } from "../../shared/dealing";
import { inviteToTable } from "../../shared/own-bots/table";
import { saveBot } from "../../store/lab";
import { Icon } from "../../ui/Icon";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { BotBar } from "./BotBar";
import { allEntrants, chosenId, currentBot, entrantOf, levelEntrant, storeStarter } from "./bots";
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

/** The bot in the editor. Once it has been asked to run, it may also move at the table. */
function botToRun(): LabBot {
  storeStarter();
  inviteToTable(currentBot.peek().id);
  return entrantOf(currentBot.peek());
}

function tryChallenge(): void {
  const challenge = currentChallenge.peek();
  chosenChallenge.value = challenge; // it stays on show once it is passed
  const bots = [botToRun(), levelEntrant(challenge.opponent)];
  void startRace({ bots, games: challenge.games, seed: 0, jokers: false }, challenge);
}

function raceOpponent(): void {
  const other = allEntrants().find(({ key }) => key === opponent.peek());
  const bots = [botToRun(), other?.bot ?? levelEntrant(BOTS[0])];
  void startRace({ bots, ...deals.peek() });
}

/** The kind of race that was run last. */
const runAgain = () => (race.peek() && !race.peek()?.challenge ? raceOpponent() : tryChallenge());

async function sitDown(): Promise<void> {
  const seats = [
    { name: "", bot: null },
    { name: botToRun().name, bot: GUEST },
  ];
  const seating = { seats, jokers: deals.peek().jokers };
  const deal = (seed: number) => ask("play.start", { seed, seating }, { purpose: "open a game" });
  await dealGame(deal, { origin: "lot", helped: false, guided: false });
  go(link("play"));
}

function TryOrPlay() {
  const [refused, setRefused] = useState<string>();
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
          onClick={() => sitDown().catch((why) => setRefused(reasonOf(why)))}
        >
          {t("lab.play")}
        </button>
      </div>
      {refused && <Refused reason={refused} />}
    </>
  );
}

function RaceForm() {
  const entrants = allEntrants();
  const racedLast = race.value && !race.value.challenge;
  const submit = (event: Event) => {
    event.preventDefault();
    raceOpponent();
  };
  return (
    <form class="lab-form race-form" onSubmit={submit}>
      <h2>{t("lab.race.title")}</h2>
      <Select
        label={t("lab.opponent")}
        options={entrants.map(({ key, bot }) => ({ value: key, label: bot.name }))}
        value={entrants.some(({ key }) => key === opponent.value) ? opponent.value : BOTS[0]}
        onChange={(key) => {
          opponent.value = key;
        }}
      />
      <DealOptions deals={deals} label={t("lab.games")} counts={GAME_COUNTS} />
      <button type="submit" class="button" data-focus-home={racedLast ? "2" : undefined}>
        <Icon name="flag" />
        {t("lab.race")}
      </button>
    </form>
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
  const running = latest?.state === "running" && (
    <Running played={latest.games.length} games={latest.request.games} />
  );
  const toLine = line === null ? undefined : () => setMark({ line, focus: true });
  const result = latest && <RaceResult race={latest} toLine={toLine} />;
  return (
    <div class="workbench">
      <Challenges />
      <div class="stack bench">
        <BotBar bot={bot} />
        <Editor
          key={bot.id}
          id={bot.id}
          code={bot.code}
          mark={mark}
          onChange={(code) => saveBot({ ...bot, code })}
          onRun={runAgain}
        />
        <p class="small soft keys-note">{t("lab.keys")}</p>
        {/* Progress and the result stand under the button that began the race. */}
        {(latest?.challenge && running) || <TryOrPlay />}
        {latest?.challenge && result}
        {(!latest?.challenge && running) || <RaceForm />}
        {!latest?.challenge && result}
      </div>
      <Reference />
    </div>
  );
}
