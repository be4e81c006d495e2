/** Setting the table: who plays, and with which rules. It opens on the last settings. */

import { useState } from "preact/hooks";
import { reasonOf } from "../../core/useReply";
import { BOTS, FEWEST_SEATS, MOST_SEATS, NAME_LIMIT } from "../../generated/constants";
import { go, link } from "../../router";
import { changeSettings, type Seat, type Setup as Seating, settings } from "../../store";
import { Check, Choice } from "../../ui/Choice";
import { Icon, IconButton } from "../../ui/Icon";
import { botLevel, botName, Portrait } from "../../ui/Portrait";
import { Refused } from "../../ui/Say";
import { list, t } from "../../words/words";
import { GamesUnderWay } from "./GamesUnderWay";
import { startGame } from "./games";

const FIRST: Seating = {
  seats: [
    { name: "", bot: null },
    { name: "", bot: "novice" },
  ],
  jokers: false,
};

interface SeatProps {
  seat: Seat;
  number: number;
  onChange: (seat: Seat) => void;
  onRemove?: () => void;
}

function SeatCard({ seat, number, onChange, onRemove }: SeatProps) {
  const level = botLevel(seat.bot);
  const options = [null, ...BOTS].map((bot) => ({
    value: bot,
    label: (
      <>
        <Portrait bot={bot} />
        {bot ? botName(bot) : t("setup.person")}
      </>
    ),
  }));
  return (
    <li class="card stack seat-card">
      <Choice
        legend={t("setup.seat", { number })}
        options={options}
        value={level ?? null}
        onChange={(bot) => onChange({ name: "", bot })}
      />
      {onRemove && (
        <IconButton icon="close" label={t("setup.remove", { number })} onClick={onRemove} />
      )}
      {level ? (
        <p class="small">
          <b>{t(`bot.${level}.level`)}</b> {t(`bot.${level}.thinks`)}
        </p>
      ) : (
        <input
          class="field"
          type="text"
          maxLength={NAME_LIMIT}
          autocomplete="off"
          aria-label={t("setup.name", { number })}
          placeholder={t("setup.name.empty")}
          value={seat.name}
          onInput={(event) => {
            const name = [...event.currentTarget.value].slice(0, NAME_LIMIT).join("");
            onChange({ name, bot: null });
          }}
        />
      )}
    </li>
  );
}

/** The summary can't wait for Python, which names the seats in the same way once they are dealt. */
function namesOf(seats: Seat[]): string[] {
  const people = seats.filter(({ bot }) => !bot).length;
  const unnamed = t(people > 1 ? "setup.player" : "setup.someone");
  const names = seats.map(({ name, bot }) => (bot ? botName(bot) : name.trim() || unnamed));
  return names.map((name, seat) => {
    const alike = (some: string[]) => some.filter((x) => x.toLowerCase() === name.toLowerCase());
    return alike(names).length > 1 ? `${name} ${alike(names.slice(0, seat + 1)).length}` : name;
  });
}

export function Setup() {
  const seating = settings.value.setup ?? FIRST;
  const { seats, jokers } = seating;
  const [state, setState] = useState<{ dealing?: boolean; error?: string }>({});
  const change = (part: Partial<Seating>) => {
    setState({});
    void changeSettings({ setup: { ...seating, ...part } });
  };
  const start = () => {
    setState({ dealing: true });
    const here = location.hash;
    startGame({ seating }).then(
      () => location.hash === here && go(link("play"), { replace: true }),
      (error) => setState({ error: reasonOf(error) }),
    );
  };
  const names = namesOf(seats);

  return (
    <div class="page setup">
      <h1>{t("setup.title")}</h1>
      <section class="card start">
        <div class="start-faces">
          {seats.map((seat, s) => (
            <Portrait key={s} bot={seat.bot} />
          ))}
        </div>
        <p>
          <b>{t(jokers ? "setup.summary.jokers" : "setup.summary", { names: list(names) })}</b>
          <br />
          <span class="soft small">{t("setup.aim")}</span>
        </p>
        <button type="button" class="button primary" data-primary data-focus-home onClick={start}>
          {t(state.dealing ? "play.laying" : "setup.start")}
        </button>
      </section>
      {state.error && <Refused reason={state.error} />}
      <GamesUnderWay />
      <h2>{t("setup.table")}</h2>
      <ol class="seat-cards">
        {seats.map((seat, s) => (
          <SeatCard
            key={s}
            seat={seat}
            number={s + 1}
            onChange={(changed) => change({ seats: seats.with(s, changed) })}
            onRemove={
              seats.length > FEWEST_SEATS
                ? () => change({ seats: seats.toSpliced(s, 1) })
                : undefined
            }
          />
        ))}
      </ol>
      <div class="cluster">
        {seats.length < MOST_SEATS && (
          <button
            type="button"
            class="button"
            onClick={() => change({ seats: [...seats, { name: "", bot: "counter" }] })}
          >
            <Icon name="plus" />
            {t("setup.add")}
          </button>
        )}
        <Check checked={jokers} onChange={(checked) => change({ jokers: checked })}>
          {t("setup.jokers")}
        </Check>
      </div>
      <p class="small soft">
        {t("setup.lots")} <a href={link("play", "first")}>{t("setup.guided")}</a>
      </p>
    </div>
  );
}
