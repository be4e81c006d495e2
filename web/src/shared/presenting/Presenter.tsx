/** Slides for the front of a room: the whole screen, large type, and a clicker's keys. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Drawing, Sentence, Supposing } from "../../board/proof/Drawing";
import type { ProofLine } from "../../board/proof/lines";
import { Stage } from "../../board/Stage";
import { Icon, IconButton } from "../../ui/Icon";
import { useKey } from "../../ui/keys";
import { Say } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import "./presenter.css";

export interface Slide {
  table: ComponentChildren;
  /** What is said under the table. */
  dock: ComponentChildren;
  /** Stands beside the table. */
  panel?: ComponentChildren;
}

interface Props {
  title: string;
  /** Where leaving leads. */
  back: string;
  slides: Slide[];
  /** More slides are on their way, so a click on the last one must not skip them. */
  unfinished?: boolean;
  /** Which of several runs of slides this is, such as a set's puzzles. Each opens at its start. */
  part?: { place: number; count: number; open: (place: number) => void };
}

const ON = ["pagedown", "arrowright", "arrowdown", "n"];
const BACK = ["pageup", "arrowleft", "arrowup", "backspace"];
/** What a clicker's "blank screen" button sends. */
const BLANK = [".", "b"];

/** Not every browser can, and none may without a tap or a key. The slides then fill the window. */
const fillScreen = () => void document.documentElement.requestFullscreen?.().catch(() => {});

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen().catch(() => {});
}

export function ProofSaying({ line }: { line: ProofLine }) {
  return (
    <>
      <Drawing line={line} />
      <Say text={line.beat.text}>
        <Supposing line={line} /> <Sentence line={line} />
      </Say>
    </>
  );
}

export function Presenter({ title, back, slides, unfinished, part }: Props) {
  const { place = 0, count = 1, open } = part ?? {};
  const [shown, setShown] = useState({ place, index: 0 });
  const [blank, setBlank] = useState(false);
  const last = slides.length - 1;
  const index = shown.place === place ? Math.min(shown.index, last) : 0;
  useTitle(title);
  useLayoutEffect(() => {
    document.documentElement.classList.add("presenting");
    if (navigator.userActivation?.isActive) fillScreen();
    return () => {
      document.documentElement.classList.remove("presenting");
      leaveFullScreen();
    };
  }, []);

  const show = (index: number) => setShown({ place, index });
  const openPart = (other: number) => {
    if (other < 0 || other >= count) return;
    setShown({ place: other, index: 0 });
    open?.(other);
  };
  const on = () => (index < last ? show(index + 1) : unfinished || openPart(place + 1));
  const before = () => (index > 0 ? show(index - 1) : openPart(place - 1));
  useKey((key) => {
    const pressesButton = document.activeElement?.closest("a, button");
    const goesOn = ON.includes(key) || ([" ", "enter"].includes(key) && !pressesButton);
    if (blank || BLANK.includes(key)) setBlank(!blank);
    else if (goesOn) on();
    else if (BACK.includes(key)) before();
    else if (key === "home") show(0);
    else if (key === "end") show(last);
    // A clicker's "start" button sends F5, which would reload the page.
    else if (key === "f5" || key === "f") fillScreen();
    else return false;
    return true;
  });

  const slide = slides[index];
  const bar = (
    <>
      {count > 1 && (
        <IconButton
          icon="first"
          label={t("present.part.back")}
          disabled={place === 0}
          onClick={() => openPart(place - 1)}
        />
      )}
      {last + count > 1 && (
        <>
          <IconButton
            icon="left"
            label={t("present.back")}
            disabled={index + place === 0}
            onClick={before}
          />
          <span class="presenter-count">
            {t("board.proof.place", { number: index + 1, all: slides.length })}
          </span>
          <IconButton
            icon="right"
            label={t("present.on")}
            disabled={index === last && place === count - 1}
            onClick={on}
          />
        </>
      )}
      {count > 1 && (
        <IconButton
          icon="last"
          label={t("present.part.on")}
          disabled={place === count - 1}
          onClick={() => openPart(place + 1)}
        />
      )}
      {document.fullscreenEnabled && (
        <button
          type="button"
          class="button small quiet presenter-fill"
          onClick={() => (document.fullscreenElement ? leaveFullScreen() : fillScreen())}
        >
          {t("present.full")}
        </button>
      )}
      <a class="button small bare quiet" href={back} aria-label={t("present.leave")}>
        <Icon name="close" />
      </a>
    </>
  );
  return (
    <div class="presenter" data-slide={index}>
      <Stage head={<h1>{title}</h1>} bar={bar} panel={slide?.panel} dock={slide?.dock}>
        {slide?.table}
      </Stage>
      {blank && (
        <button
          type="button"
          class="presenter-blank"
          aria-label={t("present.blank")}
          onClick={() => setBlank(false)}
        />
      )}
    </div>
  );
}
