/** A result's link, opened by the teacher: it joins the table of the set that it belongs to. */

import { useEffect, useState } from "preact/hooks";
import { ask, Refusal } from "../../../../core/requests";
import { reasonOf } from "../../../../core/useReply";
import type { SetData } from "../../../../generated/api";
import { loadHandouts } from "../../../../store/sets";
import { DeadEnd } from "../../../../ui/DeadEnd";
import { t } from "../../../../words/words";
import { type Counted, countResults, resultLink } from "../../set/results";
import { Opening } from "../../set/WithSet";
import { loadPlans } from "../Plan";
import { Heading, SetLinkForm } from "../parts";
import { Results } from "./Results";

type State = { set: SetData; arrived: Counted } | { error: string } | "unknown set" | "opening";

/** `path` is the pupil's name, if they gave one, and the code. */
export function IncomingResult({ path }: { path: string[] }) {
  const [name, result] = [path.slice(0, -1).join("/"), path.at(-1) ?? ""];
  const [state, setState] = useState<State>("opening");
  const setAmong = async (sets: string[]) => (await ask("set.find", { result, sets })).set;
  const count = async (set: SetData) =>
    setState({ set, arrived: await countResults(set, resultLink(name, result)) });

  const find = async () => {
    // A plan's set may have been handed out by the QR code on its printed page.
    const [own, plans] = await Promise.all([loadHandouts(), loadPlans()]);
    const handouts = [...own, ...plans.map(({ set }) => set)];
    const id = await setAmong(handouts.map(({ id }) => id));
    const code = handouts.find((handout) => handout.id === id)?.code;
    return code ? count(await ask("set.open", { code })) : setState("unknown set");
  };
  useEffect(() => void find().catch((error) => setState({ error: reasonOf(error) })), []);
  const given = async (set: SetData) => {
    if (!(await setAmong([set.id]))) throw new Refusal(t("class.incoming.other"));
    await count(set);
  };

  if (state === "opening") return <Opening />;
  if (state !== "unknown set") {
    return "error" in state ? <DeadEnd reason={state.error} /> : <Results {...state} />;
  }
  return (
    <div class="page classroom">
      <Heading title={t("class.incoming")}>
        <p translate={false}>
          <b>{name ? `${name}: ${result}` : result}</b>
        </p>
        <p>{t("class.incoming.unknown")}</p>
      </Heading>
      <SetLinkForm onOpen={given} />
    </div>
  );
}
