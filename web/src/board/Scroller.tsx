/** A box that scrolls when its content is too tall, with an arrow at each edge that hides some. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./scroller.css";

interface Props {
  /** The class of the content. The box around it has the class `NAME-frame`. */
  name: string;
  children: ComponentChildren;
}

/** Less than this is only padding. */
const SLACK_PX = 4;

export function Scroller({ name, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const markEdges = () => {
    const view = ref.current;
    if (!view) return;
    const above = view.scrollTop > SLACK_PX;
    const below = view.scrollHeight - view.clientHeight - view.scrollTop > SLACK_PX;
    view.parentElement?.toggleAttribute("data-more-above", above);
    view.parentElement?.toggleAttribute("data-more-below", below);
    // The keyboard must be able to scroll it, whether or not it holds a control.
    if (above || below) view.tabIndex = 0;
    else view.removeAttribute("tabindex");
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(markEdges);
    for (const box of [ref.current, ref.current?.firstElementChild]) if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={`scroller ${name}-frame`}>
      <div ref={ref} class="scroller-view" onScroll={markEdges}>
        <div class={name}>{children}</div>
      </div>
    </div>
  );
}
