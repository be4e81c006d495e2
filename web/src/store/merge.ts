/** The parts from which the merge rules in kinds.ts are made, and the times that those compare. */

/** In the year 9987, so that every time is a date of four digits. */
export const LAST_MOMENT = 253e12;

type Numbers = Record<string, number>;

/** The copy that ranks higher. A full tie goes by its text, so that every tab picks the same. */
export function higher<T>(a: T, b: T, rank: (copy: T) => number[]): T {
  const other = rank(b);
  const lead = rank(a)
    .map((figure, place) => figure - (other[place] ?? 0))
    .find(Boolean);
  return (lead ? lead > 0 : `${JSON.stringify(a)}` >= `${JSON.stringify(b)}`) ? a : b;
}

function names(a: object, b: object): string[] {
  return Object.keys({ ...a, ...b }).sort();
}

/** Every part of either copy. Of a part that both have, the one that ranks higher. */
export function eachPart<T>(a: Record<string, T>, b: Record<string, T>, rank: (part: T) => number) {
  const parts = [...Object.entries(a), ...Object.entries(b)];
  parts.sort(
    ([x, xPart], [y, yPart]) => Number(x > y) - Number(x < y) || rank(xPart) - rank(yPart),
  );
  return Object.fromEntries(parts);
}

export function largest(a: Numbers, b: Numbers): Numbers {
  return eachPart(a, b, (number) => number);
}

/** Each part from the copy that changed it last. A part that was removed there stays removed. */
export function latestParts<T extends object>(a: T, aChanged: Numbers, b: T, bChanged: Numbers): T {
  const parts = names(a, b).map((name) => {
    const copy = (parts: T, changed: Numbers) => ({
      part: parts[name as keyof T],
      at: changed[name] ?? 0,
    });
    const rank = ({ at, part }: ReturnType<typeof copy>) => [at, Number(part !== undefined)];
    return [name, higher(copy(a, aChanged), copy(b, bChanged), rank).part];
  });
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

let latest = 0;

/** The time of a change: now, but after the times it replaces even if the clock was set back. */
export function timestamp(...replaced: number[]): number {
  latest = Math.max(Date.now(), latest + 1, ...replaced.map((time) => time + 1));
  return Math.min(latest, LAST_MOMENT);
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
