/** A result's link, and adding results to a set's table on this device. */

import { ask } from "../../../core/requests";
import type { SetData } from "../../../generated/api";
import { link } from "../../../router";
import { loadResults, saveHandout, saveResult } from "../../../store/sets";

/** The name comes first, as a link loses the punctuation at its end. */
export function resultLink(name: string, result: string): string {
  // A field that is full can hold half an emoji, which no address can.
  const whole = name.replace(/\p{Cs}/gu, "").trim();
  return link("class", "result", ...(whole ? [whole] : []), result);
}

/** Adds the results in a text to those of the set. Gives how many are new, and what was passed over. */
export async function countResults(set: SetData, text: string) {
  const before = (await loadResults(set.id)).map(({ name, code }) => ({ name, result: code }));
  const { results, passed } = await ask("set.collect", { code: set.code, results: before, text });
  const gone = before.filter(({ result }) => !results.some((kept) => kept.result === result));
  // A result that was known may have gained its name.
  const added = results.filter(
    ({ name, result }) => !before.some((old) => old.result === result && old.name === name),
  );
  await Promise.all([
    saveHandout(set),
    ...added.map(({ name, result }) => saveResult(set.id, result, name)),
    ...gone.map(({ result }) => saveResult(set.id, result, null)),
  ]);
  return { added, passed };
}

export type Counted = Awaited<ReturnType<typeof countResults>>;
