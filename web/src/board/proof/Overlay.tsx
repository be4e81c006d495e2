/** What a beat draws over the board: arrows from its causes, limits, crosses and a contradiction. */

import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { valueText } from "../Tile";
import { failing, isStuck, type ProofLine, subjects } from "./lines";
import "./overlay.css";

/** A part of the board, by its centre. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Point = [x: number, y: number];
type Find = (at: string, part?: string) => Box | undefined;

const placeOf = (at: string) => Number(at.slice(1));

/** Order is passed on from tile to tile along the row. Other causes point straight at the tile. */
function links({ beat }: ProofLine): [from: string, to: string][] {
  const targets = subjects(beat);
  if (beat.cause !== "left" && beat.cause !== "right") {
    return beat.sources.flatMap((from) => targets.map((to): [string, string] => [from, to]));
  }
  const way = [...new Set([...beat.sources, ...targets])]
    .filter((at) => at[0] === targets[0]?.[0])
    .sort((a, b) => (placeOf(a) - placeOf(b)) * (beat.cause === "left" ? 1 : -1));
  return way.slice(1).map((to, index) => [way[index] ?? to, to]);
}

/** Start, bend and end. Within a row an arrow hops over the top; between rows it is straight. */
function route(from: Box, to: Box): [Point, Point, Point] {
  if (Math.abs(from.y - to.y) < to.height / 2) {
    const aside = Math.sign(to.x - from.x) * to.width * 0.1;
    const start: Point = [from.x + aside, from.y - from.height * 0.42];
    const end: Point = [to.x + to.width * 0.12 - aside, to.y - to.height * 0.46];
    return [start, [(start[0] + end[0]) / 2, end[1] - to.width * 0.65], end];
  }
  const edge = (box: Box, towards: Box): Point => {
    const [dx, dy] = [towards.x - box.x, towards.y - box.y];
    const share = Math.min(box.width / Math.abs(dx), box.height / Math.abs(dy)) / 2;
    return [box.x + dx * share, box.y + dy * share];
  };
  const [start, end] = [edge(from, to), edge(to, from)];
  return [start, [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2], end];
}

function Arrow({ from, to }: { from: Box; to: Box }) {
  const [start, bend, end] = route(from, to);
  const heading = Math.atan2(end[1] - bend[1], end[0] - bend[0]);
  const size = 4 + to.width * 0.12;
  const barb = (turn: number) => [
    end[0] - size * Math.cos(heading + turn),
    end[1] - size * Math.sin(heading + turn),
  ];
  return <Stroke name="arrow" d={`M${start}Q${bend} ${end}M${barb(0.5)}L${end}L${barb(-0.5)}`} />;
}

/** It has an edge in the colour of the page, so that it shows on black and on white tiles. */
function Stroke({ name, d }: { name: string; d: string }) {
  return (
    <g class={`mark-${name}`}>
      <path class="mark-edge" d={d} />
      <path d={d} />
    </g>
  );
}

function Cross({ box: { x, y, width, height }, both }: { box: Box; both?: boolean }) {
  const [dx, dy] = [width * 0.42, height * 0.36];
  const second = both ? `M${x - dx},${y - dy}L${x + dx},${y + dy}` : "";
  return <Stroke name="cross" d={`M${x - dx},${y + dy}L${x + dx},${y - dy}${second}`} />;
}

/** A cross in the corner leaves in sight the number that is being tried on a tile. */
function cornerOf({ x, y, width, height }: Box): Box {
  return { x: x + width * 0.34, y: y + height * 0.34, width: width * 0.4, height: width * 0.46 };
}

function Ring({ box: { x, y, height } }: { box: Box }) {
  const r = height * 0.75;
  return <Stroke name="ring" d={`M${x - r},${y}a${r},${r} 0 1 0 0,-0.01`} />;
}

/** A contradiction: a burst on the tile for which nothing is left. */
function Burst({ box: { x, y, width } }: { box: Box }) {
  const points = Array.from({ length: 20 }, (_, corner) => {
    const [reach, angle] = [width * (corner % 2 ? 0.42 : 0.68), (corner * Math.PI) / 10];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return (
    <g class="mark-burst">
      <polygon points={points.join(" ")} />
      <text x={x} y={y} font-size={width * 0.7}>
        !
      </text>
    </g>
  );
}

/** "5…" on a tile that is 5 or more, and "…7" on one that is 7 or less, as a row runs. */
function Limit({ box, text }: { box: Box; text: string }) {
  const size = Math.max(11, box.width * 0.36);
  const [width, y] = [size * (0.5 + text.length * 0.62), box.y + box.height * 0.42];
  return (
    <g class="mark-limit">
      <rect x={box.x - width / 2} y={y - size * 0.62} width={width} height={size * 1.24} rx={4} />
      <text x={box.x} y={y} font-size={size}>
        {text}
      </text>
    </g>
  );
}

function Marks({ line, find }: { line: ProofLine; find: Find }) {
  const { beat, refuted } = line;
  const { strip, places, limits = {} } = beat;
  const boxes = (addresses: string[]) => addresses.flatMap((at) => find(at) ?? []);
  const ruledOut = places?.every.filter((at) => !places.before.includes(at)) ?? [];
  const struck = places ? [places.value] : strip?.before.filter((v) => !strip.after.includes(v));
  const misses = (beat.cause === "missed" ? subjects(beat) : []).flatMap((at) =>
    (struck ?? []).flatMap((value) => find(at, `[data-miss="${value}"]`) ?? []),
  );
  return (
    <svg class="proof-marks" aria-hidden="true">
      {links(line).map(([from, to]) => {
        const [start, end] = [find(from), find(to)];
        return start && end && <Arrow key={from + to} from={start} to={end} />;
      })}
      {boxes(ruledOut).map((box, index) => (
        <Cross key={index} box={box} both />
      ))}
      {boxes(failing(beat)).map((box, index) => (
        <Cross key={index} box={beat.limits ? box : cornerOf(box)} both={!beat.limits} />
      ))}
      {boxes(refuted ? [refuted.at] : []).map((box, index) => (
        <Cross key={index} box={box} />
      ))}
      {misses.map((box, index) => (
        <Ring key={index} box={box} />
      ))}
      {Object.entries(limits).map(([at, value]) => {
        const box = find(at);
        const text = beat.cause === "left" ? `${valueText(value)}…` : `…${valueText(value)}`;
        return box && <Limit key={at} box={box} text={text} />;
      })}
      {boxes(isStuck(beat) && !refuted ? subjects(beat) : []).map((box, index) => (
        <Burst key={index} box={box} />
      ))}
    </svg>
  );
}

/** Stands anywhere in a stage, and draws on that stage's board for as long as it is there. */
export function Overlay({ line }: { line: ProofLine }) {
  const anchor = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const board = anchor.current?.closest(".stage")?.querySelector(".stage-table .board");
    if (!board) return;
    const layer = board.appendChild(document.createElement("div"));
    layer.className = "board-overlay proof-layer";
    const find: Find = (at, part = ".face") => {
      const box = board.querySelector(`[data-at="${at}"] ${part}`)?.getBoundingClientRect();
      if (!box) return undefined;
      const { left, top } = layer.getBoundingClientRect();
      const { width, height } = box;
      return { x: box.left - left + width / 2, y: box.top - top + height / 2, width, height };
    };
    const draw = () => render(<Marks line={line} find={find} />, layer);
    // It reports at once, and again whenever the stage fits the tiles anew.
    const sizes = new ResizeObserver(draw);
    for (const box of [board, ...board.querySelectorAll(".face")]) sizes.observe(box);
    board.addEventListener("transitionend", draw);
    return () => {
      sizes.disconnect();
      board.removeEventListener("transitionend", draw);
      render(null, layer);
      layer.remove();
    };
  }, [line.beat]);
  return <span ref={anchor} hidden />;
}
