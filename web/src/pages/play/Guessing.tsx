/** The controls for guessing: the values, pencil marks, the coach's tools, and ending the turn. */

import { useEffect } from "preact/hooks";
import { Picker } from "../../board/Picker";
import { useReply } from "../../core/useReply";
import type { GuessData } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { Tool } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";
import type { Marks } from "./marks";
import type { Coach, Turn } from "./useCoach";
import type { Match } from "./useMatch";

interface DoubtProps {
  match: Match;
  guess: GuessData;
  onClose: () => void;
}

/** Plays a guess, after a gentle word if it can't be right. */
function Doubt({ match: { at, act }, guess, onClose }: DoubtProps) {
  const { reply, error } = useReply("coach.doubt", at && { ...at, guess });
  const sound = reply?.doubt === null || error !== undefined;
  useEffect(() => {
    if (sound) act(guess);
  }, [sound]);
  if (!reply?.doubt) return null;
  return (
    <Dialog title={t("play.doubt")} onClose={onClose}>
      <p>{reply.doubt}</p>
      <p>{t("play.doubt.bluff")}</p>
      <div class="cluster">
        <button type="button" class="button primary" onClick={onClose}>
          {t("play.doubt.back")}
        </button>
        <button type="button" class="button" data-primary onClick={() => act(guess)}>
          {t("play.doubt.play")}
        </button>
      </div>
    </Dialog>
  );
}

export interface GuessingProps extends Turn {
  marks: Marks;
  coach: Coach;
  /** The dock needs the room until a tile is chosen. */
  withoutPicker?: boolean;
}

export function Guessing(props: GuessingProps) {
  const { screen, match, chosen, choose, marks, coach, withoutPicker } = props;
  const { pencil } = chosen;
  const tile = screen.table.rows.flatMap((row) => row.tiles).find((x) => x.at === chosen.tile);
  const [placing] = screen.placings;
  const ending = placing?.action ?? screen.stop;
  const pick = (value: number) => {
    if (!tile) return;
    if (pencil) marks.toggle(tile, value);
    else choose({ guess: { guess: tile.at, value } });
  };
  // With jokers there is a placing step even for a tile with one place: see `Match.automatic`.
  const end = () => {
    if (placing && screen.jokers)
      choose({ placing: screen.offered, tile: undefined, pencil: false, hint: 0 });
    else if (ending) match.act(ending);
  };
  const togglePencil = () => choose({ pencil: !pencil });
  useKeys({ k: screen.task === "choose" && end, p: togglePencil });

  return (
    <>
      {(!tile && coach.remark) ||
        (!withoutPicker && (
          <Picker
            colour={tile?.colour ?? "W"}
            values={screen.values}
            at={tile?.at}
            disabled={!tile}
            label={t(pencil ? "play.pencil" : "play.guess")}
            misses={tile?.misses}
            marks={tile && !pencil ? marks.of(tile) : undefined}
            pressed={tile && pencil ? marks.of(tile) : undefined}
            chances={tile && coach.chances?.[tile.at]}
            onPick={pick}
          />
        ))}
      <div class="actions guessing">
        {screen.task === "choose" && (
          <button type="button" class="button primary end-turn" data-primary onClick={end}>
            {t(placing ? "play.keep" : "play.stop")}
          </button>
        )}
        <Tool icon="pencil" label={t("play.pencil")} pressed={!!pencil} onClick={togglePencil} />
        {coach.tools}
      </div>
      {chosen.guess && (
        <Doubt match={match} guess={chosen.guess} onClose={() => choose({ guess: undefined })} />
      )}
    </>
  );
}
