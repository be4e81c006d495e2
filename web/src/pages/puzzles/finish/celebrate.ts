/** The moment of solving. It only animates what is already on the page, so nothing waits for it. */

import { calm } from "../../../board/motion";
import { solving } from "../../../shared/sounds/cues";
import { play } from "../../../shared/sounds/play";

const APART_MS = 130;
/** Many tiles follow each other faster, to be done within this time. */
const LONGEST_RUN_MS = 1200;

const turned = (degrees: number) => `perspective(300px) rotateX(${degrees}deg)`;
/** The number stays as the player wrote it until its tile is on edge. */
const TURN: Keyframe[] = [
  { transform: turned(0), color: "var(--chalk)", outlineColor: "transparent" },
  { transform: turned(90), color: "var(--chalk)", outlineColor: "transparent", offset: 0.4 },
  { transform: `${turned(-90)} scale(1.25)`, color: "var(--figure)", offset: 0.4 },
  { transform: turned(0) },
];
const HOP: Keyframe[] = [
  { transform: "translateY(-22%) rotate(-6deg) scale(1.18)", offset: 0.35 },
  { transform: "rotate(4deg)", offset: 0.75 },
];
const ARRIVE: Keyframe[] = [{ opacity: 0, transform: "translateY(0.5rem) scale(0.8)", offset: 0 }];

function inTurn(elements: Iterable<Element>, frames: Keyframe[], start: number, apart: number) {
  [...elements].forEach((element, turn) => {
    const delay = start + turn * apart;
    element.animate(frames, { delay, duration: 440, easing: "ease-out", fill: "backwards" });
  });
}

/** The tiles at `addresses` turn in that order, or hop if they don't turn now. Then the animals do. */
export function celebrate(addresses: string[], turning: boolean): void {
  const apart = Math.min(APART_MS, LONGEST_RUN_MS / addresses.length);
  play(solving(addresses.length, apart / 1000));
  if (calm.matches) return;
  // By the next frame the solved table and its dock are drawn.
  requestAnimationFrame(() => {
    const all = (selector: string) => [...document.querySelectorAll(`[data-solved] ${selector}`)];
    const faces = addresses.flatMap((at) => all(`[data-at="${at}"] .face`));
    if (turning) for (const flip of faces.flatMap((face) => face.getAnimations())) flip.cancel();
    inTurn(faces, turning ? TURN : HOP, 0, apart);
    inTurn(all(".result-grid .result-mark:not(.up)"), ARRIVE, 0, apart);
    const end = addresses.length * apart;
    inTurn(all(".reactions li"), ARRIVE, end, 220);
    inTurn(all(".reactions .portrait"), HOP, end + 200, 220);
    inTurn(all(".board .portrait"), HOP, end + 200, 220);
  });
}
