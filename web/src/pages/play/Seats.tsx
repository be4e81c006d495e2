/** Choosing who sits at the table, and whether the jokers are in. */

import { BOTS, FEWEST_SEATS, MOST_SEATS, NAME_LIMIT } from "../../generated/constants";
import type { Seat, Setup as Seating } from "../../store";
import { Check, Choice } from "../../ui/Choice";
import { Icon, IconButton } from "../../ui/Icon";
import { botLevel, botName, Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";

interface SeatProps {
  seat: Seat;
  number: number;
  onChange: (seat: Seat) => void;
  onRemove?: () => void;
  /** The seat of whoever sets up a game by link, which no bot can take. */
  own: boolean;
}

function SeatCard({ seat, number, onChange, onRemove, own }: SeatProps) {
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
      {own ? (
        <h3>{t("setup.someone")}</h3>
      ) : (
        <Choice
          legend={t("setup.seat", { number })}
          options={options}
          value={level ?? null}
          onChange={(bot) => onChange({ name: "", bot })}
        />
      )}
      {onRemove && !own && (
        <IconButton icon="close" label={t("setup.remove", { number })} onClick={onRemove} />
      )}
      {level ? (
        <p class="small">
          <b>{t(`roster.${level}.level`)}</b> {t(`roster.${level}.thinks`)}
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

interface Props {
  seating: Seating;
  onChange: (part: Partial<Seating>) => void;
  byLink?: boolean;
}

export function Seats({ seating: { seats, jokers }, onChange, byLink = false }: Props) {
  return (
    <>
      <h2>{t("setup.table")}</h2>
      <ol class="seat-cards">
        {seats.map((seat, s) => (
          <SeatCard
            key={s}
            seat={seat}
            number={s + 1}
            own={byLink && s === 0}
            onChange={(changed) => onChange({ seats: seats.with(s, changed) })}
            onRemove={
              seats.length > FEWEST_SEATS
                ? () => onChange({ seats: seats.toSpliced(s, 1) })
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
            onClick={() =>
              onChange({ seats: [...seats, { name: "", bot: byLink ? null : "counter" }] })
            }
          >
            <Icon name="plus" />
            {t("setup.add")}
          </button>
        )}
        <Check checked={jokers} onChange={(checked) => onChange({ jokers: checked })}>
          {t("setup.jokers")}
        </Check>
      </div>
    </>
  );
}
