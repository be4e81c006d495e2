/** Setting the table: who plays, and with which rules. It opens on the last settings. */

import { useState } from "preact/hooks";
import { reasonOf, useReply } from "../../core/useReply";
import { go, link } from "../../router";
import { changeSettings, type Seat, type Setup as Seating, settings } from "../../store";
import { Icon } from "../../ui/Icon";
import { botName, Portrait } from "../../ui/Portrait";
import { Refused } from "../../ui/Say";
import { list, t } from "../../words/words";
import { GamesUnderWay } from "./GamesUnderWay";
import { startGame } from "./games";
import { RatingInSetup } from "./RatingLine";
import { Seats } from "./Seats";

const FIRST: Seating = {
  seats: [
    { name: "", bot: null },
    { name: "", bot: "novice" },
  ],
  jokers: false,
};

/** Until Python is there to number those that read the same, the names stand as they are. */
function useNames(seats: Seat[]): string[] {
  const { latest, error } = useReply("play.names", { seats });
  if (latest && !error) return latest.names;
  const unnamed = t(seats.filter(({ bot }) => !bot).length > 1 ? "setup.player" : "setup.someone");
  return seats.map(({ name, bot }) => (bot ? botName(bot) : name.trim() || unnamed));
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
  const names = useNames(seats);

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
        <RatingInSetup seating={seating} />
      </section>
      {state.error && <Refused reason={state.error} />}
      <a class="button friend-start" href={link("play", "friend")}>
        <Icon name="share" />
        {t("friend.title")}
      </a>
      <GamesUnderWay />
      <Seats seating={seating} onChange={change} />
      <p class="small soft">
        {t("setup.lots")} <a href={link("play", "first")}>{t("setup.guided")}</a>
      </p>
      <p class="small">
        <a href={link("lab")}>{t("lab.invite")}</a>
      </p>
    </div>
  );
}
