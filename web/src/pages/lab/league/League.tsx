/** Setting up a league: the class's files, any other bots, and the deals. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { MOST_ENTRANTS, MOVE_SECONDS } from "../../../generated/lab";
import { Check } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { Icon, IconButton } from "../../../ui/Icon";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { allEntrants, entrantOf } from "../bots";
import { DealOptions, type Deals } from "../DealOptions";
import { type BotFile, readBotFiles } from "../files";
import { OpenFiles, Plain, Prose, Running } from "../parts";
import { leagueRun, startLeague } from "./run";
import { Standings } from "./Standings";
import "./league.css";

const GAME_COUNTS = [2, 10, 20, 100, 400];

/** `given` is the file's name, and `name` has a number too if that was taken. */
type Upload = BotFile & { given: string };

const uploaded = signal<Upload[]>([]);
/** The keys of the built-in and stored bots that take part. */
const invited = signal<string[]>([]);
const deals = signal<Deals>({ games: 20, seed: 0, jokers: false });

/** Two pupils may hand in the same name, so only a file that is there already is passed over. */
function withFiles(bots: BotFile[]): Upload[] {
  const all = [...uploaded.peek()];
  for (const { name: given, code } of bots) {
    if (all.some((other) => other.given === given && other.code === code)) continue;
    let name = given;
    const isTaken = () => all.some((other) => other.name.toLowerCase() === name.toLowerCase());
    for (let number = 2; isTaken(); number++) name = `${given} ${number}`;
    all.push({ name, given, code });
  }
  return all;
}

function Uploaded({ bot }: { bot: BotFile }) {
  const [reading, setReading] = useState(false);
  const codeOf = t("lab.code_of", { name: bot.name });
  const remove = () => {
    uploaded.value = uploaded.value.filter((other) => other !== bot);
  };
  return (
    <li>
      <span>{bot.name}</span>
      <IconButton icon="eye" label={codeOf} onClick={() => setReading(true)} />
      <IconButton
        icon="close"
        label={t("lab.league.remove", { name: bot.name })}
        onClick={remove}
      />
      {reading && (
        <Dialog title={codeOf} wide onClose={() => setReading(false)}>
          <Plain text={bot.code} label={codeOf} />
        </Dialog>
      )}
    </li>
  );
}

export function League() {
  const [refused, setRefused] = useState<string[]>([]);
  const [unfit, setUnfit] = useState(false);
  const others = allEntrants();
  const chosen = others.filter(({ key }) => invited.value.includes(key)).map(({ bot }) => bot);
  const bots = [...uploaded.value.map(entrantOf), ...chosen];
  const wrongSize = (count: number) => t("lab.league.size", { count, most: MOST_ENTRANTS });
  const fits = bots.length >= 2 && bots.length <= MOST_ENTRANTS;
  const run = leagueRun.value;

  const add = async (files: File[]) => {
    if (files.length > MOST_ENTRANTS) return setRefused([wrongSize(files.length)]);
    const read = await readBotFiles(files);
    const all = withFiles(read.bots);
    if (all.length > MOST_ENTRANTS) return setRefused([wrongSize(all.length)]);
    uploaded.value = all;
    setRefused(read.refused);
  };
  const start = (event: Event) => {
    event.preventDefault();
    setUnfit(!fits);
    if (fits) void startLeague(bots, deals.peek());
  };
  const invite = (key: string, on: boolean) => {
    invited.value = on ? [...invited.value, key] : invited.value.filter((one) => one !== key);
  };

  return (
    <>
      <section class="stack">
        <h2>{t("lab.league.title")}</h2>
        <p class="lab-column">
          <Prose text={t("lab.league.about", { most: MOST_ENTRANTS, seconds: MOVE_SECONDS })} />
        </p>
        <div class="cluster">
          <OpenFiles accept=".py,.txt" onFiles={add} primary={bots.length < 2}>
            <Icon name="plus" />
            {t("lab.league.add")}
          </OpenFiles>
        </div>
        {refused.map((reason) => (
          <Refused key={reason} reason={reason} />
        ))}
        {uploaded.value.length > 0 && (
          <ul class="bare-list entrants">
            {uploaded.value.map((bot) => (
              <Uploaded key={bot} bot={bot} />
            ))}
          </ul>
        )}
        <fieldset>
          <legend>{t("lab.league.others")}</legend>
          <div class="cluster others">
            {others.map(({ key, bot }) => (
              <Check
                key={key}
                checked={invited.value.includes(key)}
                onChange={(on) => invite(key, on)}
              >
                {bot.name}
              </Check>
            ))}
          </div>
        </fieldset>
        {run?.state === "running" ? (
          <Running played={run.table?.played ?? 0} games={run.games} />
        ) : (
          <form class="lab-form" onSubmit={start}>
            <DealOptions deals={deals} label={t("lab.league.games")} counts={GAME_COUNTS} />
            <button
              type="submit"
              class={bots.length < 2 ? "button" : "button primary"}
              data-focus-home="1"
            >
              {t("lab.league.start", { count: bots.length })}
            </button>
          </form>
        )}
        {unfit && !fits && <Refused reason={wrongSize(bots.length)} />}
      </section>
      {run && <Standings run={run} />}
    </>
  );
}
