/** Sending one's result on a deal to a friend, and meeting theirs. */

import { useState } from "preact/hooks";
import { useReply } from "../../../core/useReply";
import { NAME_LIMIT } from "../../../generated/constants";
import { link } from "../../../router";
import { SendLink } from "../../../shared/sending/SendLink";
import { type Game, type Seat, settings } from "../../../store";
import { Dialog } from "../../../ui/Dialog";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { Comparison } from "./Comparison";

interface Props {
  game: Pick<Game, "save" | "helped">;
  /** With the names that were given. */
  seats: Seat[];
}

export function SendResult({ game: { save, helped }, seats }: Props) {
  const given = seats.find(({ bot }) => !bot)?.name || settings.peek().setupByLink?.seats[0]?.name;
  const [name, setName] = useState(given ?? "");
  const { latest, error } = useReply("challenge.link", { save, helped, name });
  return (
    <div class="stack">
      <input
        class="field"
        type="text"
        maxLength={NAME_LIMIT}
        autocomplete="off"
        aria-label={t("challenge.name")}
        placeholder={t("challenge.name")}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {error && <Refused reason={error} />}
      {latest && !error && (
        <SendLink
          label={t("challenge.send")}
          text={latest.text}
          hash={link("play", latest.deal, latest.result)}
        />
      )}
    </div>
  );
}

function NewChallenge(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("challenge.button")}
      </button>
      {open && (
        <Dialog title={t("challenge.title")} onClose={() => setOpen(false)}>
          <p>{t("challenge.how")}</p>
          <SendResult {...props} />
        </Dialog>
      )}
    </>
  );
}

/** At the end of a game that a friend's result came with. It opens by itself. */
function Compare({ game, seats, challenge }: Props & { challenge: string }) {
  const [open, setOpen] = useState(true);
  const { save, helped } = game;
  const { reply, error } = useReply("challenge.compare", { save, helped, challenge });
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("challenge.compare")}
      </button>
      {open && (reply || error) && (
        <Dialog wide title={t("challenge.compared")} onClose={() => setOpen(false)}>
          {error && <Refused reason={error} />}
          {reply && (
            <Comparison compared={reply}>
              <SendResult game={game} seats={seats} />
            </Comparison>
          )}
        </Dialog>
      )}
    </>
  );
}

/** At the end of one person's game against bots. */
export function ChallengeButton({ game, seats }: { game: Game; seats: Seat[] }) {
  const { challenge } = game;
  return challenge ? (
    <Compare {...{ game, seats, challenge }} />
  ) : (
    <NewChallenge {...{ game, seats }} />
  );
}

/** What there is to beat, as a game starts. */
export function ToBeat({ challenge }: { challenge: string }) {
  return useReply("challenge.read", { challenge }).reply?.text;
}
