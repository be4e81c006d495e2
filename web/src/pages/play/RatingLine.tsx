/** One line with the player's rating and the opponent to try next: in Setup, and after a game. */

import { useEffect } from "preact/hooks";
import type { RatingPoint } from "../../generated/api";
import { signed, useLadder } from "../../shared/ladder/useLadder";
import { changeSettings, type Game, gamesUnderWay, type Setup } from "../../store";
import { soleOpponent, whyUnrated } from "../../store/rated-games";
import { announce } from "../../ui/announce";
import { botName, Portrait } from "../../ui/Portrait";
import { t } from "../../words/words";
import "./rating-line.css";

function ratingText({ points, provisional }: RatingPoint): string {
  return t(provisional ? "ladder.rating.provisional" : "ladder.rating", { points: `${points}` });
}

interface TryProps {
  seating: Setup;
  bot?: string | null;
  onSeated?: (seating: Setup) => void;
}

/** Seats the suggested bot in place of the present one, here and for the next game. */
function TryButton({ seating, bot, onSeated }: TryProps) {
  if (!bot || bot === soleOpponent(seating.seats)) return null;
  const seat = () => {
    const person = seating.seats.filter((seat) => !seat.bot);
    const setup = { ...seating, seats: [...person, { name: "", bot }] };
    void changeSettings({ setup });
    onSeated?.(setup);
  };
  return (
    <button type="button" class="button small" onClick={seat}>
      <Portrait bot={bot} />
      {t("ladder.try", { name: botName(bot) })}
    </button>
  );
}

/** The line keeps its room while Python loads, so that nothing moves when the rating arrives. */
export function RatingInSetup({ seating }: { seating: Setup }) {
  const { hasGames, place } = useLadder();
  const latest = place?.course.at(-1);
  if (!hasGames || !soleOpponent(seating.seats)) return null;
  return (
    <div class="rating-line">
      {latest && <p>{ratingText(latest)}</p>}
      <TryButton seating={seating} bot={place?.suggested} />
    </div>
  );
}

interface AfterProps {
  game: Game;
  seating: Setup;
  onStart: (seating: Setup) => void;
}

function Change({ game, seating, onStart }: AfterProps) {
  const { place } = useLadder();
  const after = place?.course.find(({ id }) => id === game.id);
  useEffect(() => {
    if (after) announce(`${ratingText(after)}, ${signed(after.change)}`);
  }, [after?.points]);
  if (!after) return null;
  return (
    <>
      <p>
        {ratingText(after)}&nbsp;
        <b class={after.won ? "gained" : undefined}>{signed(after.change)}</b>
      </p>
      <TryButton seating={seating} bot={place?.suggested} onSeated={onStart} />
    </>
  );
}

export function RatingAfterGame(props: AfterProps) {
  const { game, seating } = props;
  if (game.guided || !soleOpponent(seating.seats)) return null;
  const why = whyUnrated(game);
  if (why) return <p class="small soft rating-none">{t(`ladder.unrated.${why}`)}</p>;
  // The stored games are read only once this one is among them.
  const filed = !gamesUnderWay.value.some(({ id }) => id === game.id);
  return <div class="rating-line">{filed && <Change {...props} />}</div>;
}
