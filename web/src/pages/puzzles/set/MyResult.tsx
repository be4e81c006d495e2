/** What a pupil ends with: a code, a link and a QR code. And handing the device to the next one. */

import { useState } from "preact/hooks";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import { SET_LIMITS } from "../../../generated/constants";
import { go, link } from "../../../router";
import { SendLink } from "../../../shared/sending/SendLink";
import { savePupil } from "../../../store/sets";
import { announce } from "../../../ui/announce";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Refused } from "../../../ui/Say";
import { useTitle } from "../../../ui/title";
import { t } from "../../../words/words";
import { Pips } from "../Series";
import { standing } from "../standing";
import { isBegun, passOn, resultRequest, type Turn } from "./pupils";
import { resultLink } from "./results";
import { useAction } from "./useAction";

interface Props {
  turn: Turn;
  onPassed: () => void;
}

function NameField({ turn, onName }: { turn: Turn; onName: (name: string) => void }) {
  return (
    <label class="stack">
      {t("sets.name")}
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxLength={SET_LIMITS.name}
        value={turn.name}
        onInput={({ currentTarget: { value } }) => {
          onName(value);
          void savePupil(turn.set.id, turn.pupil, value);
        }}
      />
    </label>
  );
}

export function NextPupil({ turn, onPassed, onName }: Props & { onName?: (name: string) => void }) {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const { run, status } = useAction();
  const named = { ...turn, name: onName ? turn.name : (typed ?? turn.name) };
  const begun = isBegun(turn);
  const others = turn.others.map(({ id, name }) => ({ id, name }));
  const pass = (next?: Turn["others"][number]) =>
    run(async () => {
      await passOn(named, next);
      setOpen(false);
      announce(t(next ? "sets.next.resumed" : "sets.next.fresh"));
      onPassed();
      go(link("set", turn.set.code));
    });
  if (!begun && others.length === 0) return null;
  return (
    <div class="cluster set-next">
      <span class="soft">{t("sets.next.ask")}</span>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="restart" />
        {t(begun ? "sets.next" : "sets.next.earlier")}
      </button>
      {open && (
        <Dialog title={t(begun ? "sets.next" : "sets.next.earlier")} onClose={() => setOpen(false)}>
          {begun && (
            <>
              <p>{t("sets.next.about")}</p>
              <NameField turn={named} onName={onName ?? setTyped} />
              <button type="button" class="button primary" data-primary onClick={() => pass()}>
                {t("sets.next.start")}
              </button>
            </>
          )}
          {others.map((other) => (
            <button key={other.id} type="button" class="button" onClick={() => pass(other)}>
              {other.name ? t("sets.next.as", other) : t("sets.next.as_nameless")}
            </button>
          ))}
          {status}
        </Dialog>
      )}
    </div>
  );
}

export function MyResult({ turn: stored, onPassed }: Props) {
  const [name, setName] = useState(stored.name);
  const turn = { ...stored, name };
  const { set, progresses } = turn;
  const { reply, error } = useReply("set.result", resultRequest(turn));
  const states = progresses.map(standing);
  const solved = states.filter((state) => state === "solved").length;
  const tally = t("puzzles.progress", { solved, all: states.length });
  useTitle(`${t("sets.result")} · ${set.title}`);
  return (
    <div class="page set">
      <div class="stack">
        <a class="back" href={link("set", set.code)}>
          <Icon name="left" />
          {set.title}
        </a>
        <h1>{t("sets.result")}</h1>
        <p>{tally}</p>
        <Pips states={states} />
      </div>
      <section class="card stack">
        <NameField turn={turn} onName={setName} />
        <p>{t(name.trim() ? "sets.result.how" : "sets.result.nameless")}</p>
        {error && <Refused reason={error} />}
        {!error && !reply && <Waiting />}
        {reply && (
          <>
            <p class="result-code" translate={false} data-result-code={reply.result}>
              {reply.result
                .split("-")
                .map((group, place) => [
                  place > 0 && <wbr key={`gap ${place}`} />,
                  <span key={place}>{place > 0 ? `-${group}` : group}</span>,
                ])}
            </p>
            <SendLink
              label={t("sets.result.send")}
              text={`${set.title} · ${tally}`}
              hash={resultLink(name, reply.result)}
            />
          </>
        )}
        <p class="small soft">{t("sets.result.private")}</p>
      </section>
      <NextPupil turn={turn} onPassed={onPassed} onName={setName} />
    </div>
  );
}
