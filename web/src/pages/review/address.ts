/**
 * A review's address: `#/review/RECORD/seats/SEAT/SEAT…/gave-up/N/move/N`. All after the record is
 * optional. A SEAT is `BOT:NAME`, and `gave-up` counts the seats from 0.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Overview, Players } from "../../generated/api";
import { go, link } from "../../router";
import { readSeat, writeSeat } from "../../shared/retry";

const MARKS = ["seats", "gave-up", "move"];
/** Safari refuses more than a few changes to the history a second. */
const ADDRESS_PAUSE_MS = 300;

export interface ReviewAddress {
  record: string;
  players: Players;
  step: number;
}

export function reviewLink({ record, players: { seats, resigned } }: Overview, step: number) {
  const named = seats.some(({ name, bot }) => name || bot)
    ? ["seats", ...seats.map(writeSeat)]
    : [];
  const gaveUp = resigned === null ? [] : ["gave-up", resigned];
  return link("review", record, ...named, ...gaveUp, "move", step);
}

export function readReviewAddress(path: string[]): ReviewAddress {
  const firstMark = path.findIndex((part) => MARKS.includes(part));
  const extras = firstMark < 0 ? [] : path.slice(firstMark);
  const numberAfter = (mark: string) => {
    const digits = extras.includes(mark) ? extras[extras.indexOf(mark) + 1] : undefined;
    return digits && /^\d{1,4}$/.test(digits) ? Number(digits) : null;
  };
  return {
    // A record's slashes may have lost their encoding on the way.
    record: path.slice(0, path.length - extras.length).join("/"),
    players: {
      seats: extras.filter((part) => part.includes(":")).map(readSeat),
      resigned: numberAfter("gave-up"),
    },
    step: numberAfter("move") ?? 0,
  };
}

/** A review's conclusion is one more step after the last move. */
export function conclusionStep({ log }: Overview): number {
  return log.length + 1;
}

/** The step on show. The address follows it, so that a reload or going back finds it again. */
export function useStep(overview: Overview, linked: number): [number, (step: number) => void] {
  const within = (step: number) => Math.min(Math.max(step, 0), conclusionStep(overview));
  const [step, setStep] = useState(linked);
  const written = useRef({ step: linked, time: 0 });
  useLayoutEffect(() => {
    if (linked !== written.current.step) setStep(linked);
    written.current.step = linked;
  }, [linked]);
  useLayoutEffect(() => {
    if (step === written.current.step) return;
    const { hash } = location;
    const write = () => {
      if (location.hash !== hash) return;
      written.current = { step, time: performance.now() };
      go(reviewLink(overview, step), { replace: true });
    };
    const timer = setTimeout(write, written.current.time + ADDRESS_PAUSE_MS - performance.now());
    return () => clearTimeout(timer);
  }, [step]);
  return [within(step), (to) => setStep(within(to))];
}
