/** What a link shows on a device that has no seat in its game yet. It holds no secret. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Screen } from "../../../generated/api";
import { Rules } from "../../../shared/Rules";
import type { Game } from "../../../store";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Portrait } from "../../../ui/Portrait";
import { list, t } from "../../../words/words";
import { Score } from "./Score";

/** The seats of the people at the table, each with its name. */
export function peopleOf({ seats }: Screen): { seat: number; name: string }[] {
  return seats.flatMap(({ name, bot }, seat) => (bot ? [] : [{ seat, name }]));
}

interface Props {
  game: Game;
  screen: Screen;
  onSit: (seat: number) => void;
}

export function TakeSeat({ game, screen, onSit }: Props) {
  const { seats, actor, jokers, log } = screen;
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: one Enter too many would show somebody else's tiles.
  useEffect(() => heading.current?.focus(), []);
  const [showsRules, setShowsRules] = useState(false);
  const people = peopleOf(screen);
  const expected = people.find(({ seat }) => seat === actor);
  const names = list(seats.map(({ name }) => name));
  return (
    <div class="page handover">
      <div class="start-faces">
        {seats.map(({ bot }, seat) => (
          <Portrait key={seat} bot={bot} />
        ))}
      </div>
      <h1 ref={heading} tabIndex={-1} data-focus-home>
        {t("friend.whose_turn", { name: seats[actor]?.name ?? "" })}
      </h1>
      <p>{t(jokers ? "friend.table.jokers" : "friend.table", { names })}</p>
      <Score game={game} screen={screen} />
      {expected && (
        <button type="button" class="button primary" data-primary onClick={() => onSit(actor)}>
          {t("play.handover.take", { name: expected.name })}
        </button>
      )}
      <div class="stack">
        {people
          .filter((person) => person !== expected)
          .map(({ seat, name }) => (
            <button key={seat} type="button" class="button quiet" onClick={() => onSit(seat)}>
              {t(expected ? "friend.other_seat" : "friend.i_am", { name })}
            </button>
          ))}
      </div>
      {!log.some(({ seat }) => seat === actor) && (
        <p class="small soft">
          {t("friend.how.invited")} {t("friend.trust")}
        </p>
      )}
      <button type="button" class="button quiet" onClick={() => setShowsRules(true)}>
        <Icon name="learn" />
        {t("rules.title")}
      </button>
      {showsRules && (
        <Dialog wide title={t("rules.title")} onClose={() => setShowsRules(false)}>
          <Rules />
        </Dialog>
      )}
    </div>
  );
}
