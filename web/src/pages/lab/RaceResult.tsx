/** How the latest race stands, or how it ended. */

import { useEffect, useRef } from "preact/hooks";
import { CHALLENGES, type RaceScore } from "../../generated/lab";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { type Challenge, chosenChallenge, numberOf } from "./Challenges";
import { MistakeReport } from "./MistakeReport";
import { RaceGames, ReviewLink } from "./RaceGames";
import type { Race } from "./race";

function scoreLine({ request }: Race, { wins, games }: RaceScore): string {
  const [name = "", opponent = ""] = request.bots.map((bot) => bot.name);
  return t("lab.score", { name, opponent, wins, games });
}

function Score({ race, score }: { race: Race; score: RaceScore }) {
  const { rate, margin } = score;
  const [low, high] = [Math.max(0, rate - margin), Math.min(1, rate + margin)];
  const share = (part: number) => `${100 * part}%`;
  const goal = race.challenge?.wins && race.challenge.wins / race.challenge.games;
  return (
    <>
      <div class="score">
        <Portrait bot={race.request.bots[1]?.level ?? null} />
        <div>
          <h2>{t("lab.rate", { rate: 100 * rate, margin: 100 * margin })}</h2>
          <p>{scoreLine(race, score)}</p>
        </div>
      </div>
      <div class="rate-bar" aria-hidden="true">
        <span class="won" style={{ width: share(rate) }} />
        <span class="margin" style={{ left: share(low), width: share(high - low) }} />
        {goal ? <span class="goal-mark" style={{ left: share(goal) }} /> : null}
      </div>
      <p class="small soft">{t("lab.margin", { low: 100 * low, high: 100 * high })}</p>
    </>
  );
}

function verdictOf({ passed, score }: Race, challenge: Challenge): string {
  const number = numberOf(challenge);
  if (!passed) return t("lab.not_yet", { count: challenge.wins - (score?.wins ?? 0) });
  return t(number === CHALLENGES.length ? "lab.passed.last" : "lab.passed", { number });
}

function Verdict({ race, challenge }: { race: Race; challenge: Challenge }) {
  const next = race.passed && CHALLENGES[numberOf(challenge)];
  const goOn = (to: Challenge) => {
    chosenChallenge.value = to;
    document.querySelector<HTMLElement>(`.steps :nth-child(${numberOf(to)})`)?.focus();
  };
  return (
    <div class={race.passed ? "notice good" : "notice"}>
      <b>{verdictOf(race, challenge)}</b>
      {next && chosenChallenge.value !== next && (
        <button type="button" class="button primary" onClick={() => goOn(next)}>
          {t("lab.next")}
          <Icon name="right" />
        </button>
      )}
    </div>
  );
}

interface Props {
  race: Race;
  /** Takes the editor to the line of the mistake, if it still shows that code. */
  toLine?: () => void;
}

function Failure({ race, toLine }: Props) {
  const { failure, trouble, request } = race;
  const entrant = failure?.entrant ?? trouble?.entrant ?? null;
  const name = entrant === null ? "" : (request.bots[entrant]?.name ?? "");
  const line = failure?.mistake.line ?? null;
  return (
    <>
      {name && (
        <h2>
          {line === null
            ? t("lab.mistake", { name })
            : t("lab.mistake.line", { name, line: String(line) })}
        </h2>
      )}
      <Refused reason={failure?.mistake.cause ?? trouble?.text ?? ""} />
      {failure && (
        <>
          <div class="cluster">
            {toLine && (
              <button type="button" class="button small" onClick={toLine}>
                {t("lab.to_line", { line: String(line) })}
              </button>
            )}
            {failure.game.record.includes("; guess") && (
              <ReviewLink race={race} game={failure.game}>
                {t("lab.game.so_far")}
              </ReviewLink>
            )}
          </div>
          <MistakeReport
            mistake={failure.mistake}
            name={name}
            seated={failure.game.seated.map((one) => request.bots[one])}
          />
        </>
      )}
    </>
  );
}

export function RaceResult({ race, toLine }: Props) {
  const { state, score, challenge } = race;
  const box = useRef<HTMLElement>(null);
  const before = useRef(state);
  useEffect(() => {
    if (before.current === "running" && state !== "running") {
      box.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
      if (state === "stopped") announce(t("lab.stopped"));
      if (state === "finished" && score) announce(scoreLine(race, score));
      if (state === "finished" && challenge) announce(verdictOf(race, challenge));
    }
    before.current = state;
  }, [state]);
  if (state === "running" && !score) return null;
  const outcome = race.passed ? "passed" : state;
  return (
    <section
      ref={box}
      class="card stack race-result"
      aria-label={t("lab.result")}
      data-result={state === "running" ? undefined : outcome}
    >
      {state === "failed" && <Failure race={race} toLine={toLine} />}
      {state === "finished" && challenge && <Verdict race={race} challenge={challenge} />}
      {state === "stopped" && <p>{t("lab.stopped")}</p>}
      {state !== "failed" && score && <Score race={race} score={score} />}
      {state !== "running" && score && <RaceGames race={race} />}
    </section>
  );
}
