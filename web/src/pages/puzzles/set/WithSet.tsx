/** Shows something once the set in a code has been read, and says why if it can't be. */

import type { ComponentChildren } from "preact";
import { useReply } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import type { SetData } from "../../../generated/api";
import { DeadEnd } from "../../../ui/DeadEnd";
import { t } from "../../../words/words";

/** By code. These open without Python. */
export const readyMadeSets = new Map<string, SetData>();

export function Opening() {
  return (
    <div class="page">
      <h1>{t("sets.opening.title")}</h1>
      <Waiting text={t("puzzles.opening")} />
    </div>
  );
}

interface Props {
  code: string;
  children: (set: SetData) => ComponentChildren;
}

export function WithSet({ code, children }: Props) {
  const known = readyMadeSets.get(code);
  const { reply = known, error } = useReply("set.open", known ? null : { code });
  if (error) return <DeadEnd reason={error} />;
  return reply ? children(reply) : <Opening />;
}
