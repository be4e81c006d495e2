/** The ways to fill in the hidden tiles, in a heap for each number of one tile. */

import type { HeapData, WaysData } from "../../generated/api";
import { t } from "../../words/words";
import { spokenValue } from "../Tile";
import { Badge, Chip } from "./Chip";
import "./ways.css";

/** Listed ways stand in stacks of this height. */
const STACK = 3;
/** Ways that aren't listed are dots: ten to a line where so few heaps fit a phone, or else five. */
const WIDE_HEAPS = 4;
/** A heap that would be higher than this is a bar. */
const MOST_LINES = 5;

interface Props {
  ways: WaysData;
  /** By address. Without them, listed ways have no heading. */
  letters?: Record<string, string>;
}

function Listed({ heap, ways, letters }: Props & { heap: HeapData }) {
  const columns = Object.entries(ways.columns);
  const stacks = Array.from({ length: Math.ceil(heap.size / STACK) }, (_, stack) =>
    heap.listed.slice(stack * STACK, (stack + 1) * STACK),
  );
  return (
    <span class="ways-stacks">
      {stacks.map((stack) => (
        <span key={String(stack)} class="ways-stack">
          {letters && (
            <span>
              {columns.map(([at]) => (
                <Badge key={at} letter={letters[at]} />
              ))}
            </span>
          )}
          {stack.map((way) => (
            <span key={String(way)}>
              {columns.map(([at, colour], column) => (
                <Chip key={at} colour={colour} value={way[column] ?? 0} />
              ))}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

function Summed({ heap, ways }: Props & { heap: HeapData }) {
  const largest = Math.max(...ways.heaps.map(({ size }) => size));
  const across = ways.heaps.length <= WIDE_HEAPS ? 10 : 5;
  return (
    <>
      {largest <= across * MOST_LINES ? (
        <span class="ways-dots" style={{ "--across": String(across) }}>
          {Array.from({ length: heap.size }, (_, dot) => (
            <i key={dot} />
          ))}
        </span>
      ) : (
        <span class="ways-bar" style={{ "--share": String(heap.size / largest) }} />
      )}
      <Chip colour={ways.columns[ways.at] ?? "B"} value={heap.value} />
    </>
  );
}

export function Ways({ ways, letters }: Props) {
  const listed = ways.heaps.some((heap) => heap.listed.length > 0);
  const spoken = ways.heaps.map(({ value, size }) =>
    t("proof.heap", { value: spokenValue(value), count: size }),
  );
  return (
    <div class="ways" role="img" aria-label={t("proof.ways", { heaps: spoken.join("; ") })}>
      {!listed && letters && <Badge letter={letters[ways.at]} />}
      {ways.heaps.map((heap) => (
        <span key={heap.value} class={heap.lit ? "ways-heap lit" : "ways-heap"}>
          <small>{heap.size}×</small>
          {listed ? <Listed {...{ heap, ways, letters }} /> : <Summed {...{ heap, ways }} />}
        </span>
      ))}
    </div>
  );
}
