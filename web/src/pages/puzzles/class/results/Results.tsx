/** How a set went: paste any text with results in it, and get the class's table. */

import { useState } from "preact/hooks";
import { Refusal } from "../../../../core/requests";
import { useReply } from "../../../../core/useReply";
import { Waiting } from "../../../../core/Waiting";
import type { NamedResult, SetData } from "../../../../generated/api";
import { SET_LIMITS } from "../../../../generated/constants";
import { go, link } from "../../../../router";
import { revision } from "../../../../store";
import { loadResults, removeHandout } from "../../../../store/sets";
import { Confirm } from "../../../../ui/Dialog";
import { Loaded } from "../../../../ui/Loaded";
import { Refused } from "../../../../ui/Say";
import { t } from "../../../../words/words";
import { type Counted, countResults } from "../../set/results";
import { useAction } from "../../set/useAction";
import { downloadText, Heading } from "../parts";
import { ClassTable, HardIdeas } from "./ClassTable";
import "./results.css";

const lineOf = ({ name, result }: NamedResult) => (name ? `${name}: ${result}` : result);

function Outcome({ added, passed }: Counted) {
  if (added.length + passed.length === 0) return <Refused reason={t("class.results.none_found")} />;
  return (
    <>
      <p class={added.length > 0 ? "notice good" : undefined} role="status">
        {t("class.results.added", { count: added.length })}
      </p>
      {passed.length > 0 && (
        <div class="notice listing" role="alert">
          <b>{t("class.results.passed")}</b>
          <ul>
            {passed.map((one, place) => (
              <li key={place}>
                <bdi translate={false}>{lineOf(one)}</bdi> · {one.why}
              </li>
            ))}
          </ul>
          {passed.some(({ mendable }) => mendable) && t("class.results.mend")}
        </div>
      )}
    </>
  );
}

interface ReportProps {
  set: SetData;
  results: NamedResult[];
  onChange: () => void;
}

function Report({ set, results, onChange }: ReportProps) {
  const { latest, reply, error } = useReply("set.report", { code: set.code, results });
  if (error) return <Refused reason={error} />;
  if (!latest) return <Waiting />;
  const save = () => reply && downloadText(`${set.title} ${t("class.results")}`, "csv", reply.csv);
  return (
    <>
      <section class="stack">
        <div class="card-head">
          <h2>{t("class.results.count", { count: latest.pupils.length })}</h2>
          <button type="button" class="button" aria-disabled={!reply} onClick={save}>
            {t("class.results.csv")}
          </button>
        </div>
        <ClassTable set={set} pupils={latest.pupils} onChange={onChange} />
      </section>
      <HardIdeas ideas={latest.ideas} />
    </>
  );
}

/** `arrived` is what became of a result whose link was opened. */
export function Results({ set, arrived }: { set: SetData; arrived?: Counted }) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState(arrived);
  const [changes, setChanges] = useState(0);
  const [removing, setRemoving] = useState(false);
  const { run, status } = useAction();
  const changed = () => setChanges((before) => before + 1);
  const add = async () => {
    setOutcome(undefined);
    if (text.length > SET_LIMITS.pasted) {
      throw new Refusal(t("class.results.too_long", { most: SET_LIMITS.pasted }));
    }
    const counted = await countResults(set, text);
    const toMend = counted.passed.filter(({ mendable }) => mendable).map(lineOf);
    const found = counted.added.length + counted.passed.length > 0;
    // What was pasted meanwhile stays.
    if (found) setText((now) => (now === text ? toMend.join("\n") : now));
    setOutcome(counted);
    changed();
  };
  const load = async () =>
    (await loadResults(set.id)).map(({ name, code }) => ({ name, result: code }));
  return (
    <div class="page wide classroom">
      <Heading title={`${t("class.results")} · ${set.title}`}>
        <p class="soft">{t("class.results.trust")}</p>
      </Heading>
      <section class="stack screen-only">
        <label class="labelled">
          {t("class.results.paste")}
          <textarea
            class="field"
            rows={4}
            spellcheck={false}
            autocomplete="off"
            placeholder={t("class.results.example", { head: set.head })}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="cluster">
          <button type="button" class="button primary" data-primary onClick={() => run(add)}>
            {t("class.results.add")}
          </button>
          <a class="button" href={link("class", "share", set.code)}>
            {t("class.results.to_set")}
          </a>
        </div>
        {status}
        {outcome && <Outcome {...outcome} />}
      </section>
      <Loaded load={load} by={[changes, revision.value]}>
        {(results) =>
          results.length > 0 && <Report set={set} results={results} onChange={changed} />
        }
      </Loaded>
      <div class="cluster">
        <button type="button" class="button quiet" onClick={() => setRemoving(true)}>
          {t("class.results.delete")}
        </button>
      </div>
      {removing && (
        <Confirm
          title={t("class.results.delete")}
          text={t("class.results.delete.about")}
          action={t("class.delete")}
          onConfirm={() => removeHandout(set.id).then(() => go(link("class")))}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
