/** Our line icons, on a grid of 24. */

const PATHS = {
  daily: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M11 14h2v2h-2z",
  play: "M3 5h8v14H3zM13 5h8v14h-8zM7 11v2M17 10.5a1.5 1.5 0 1 0 .01 0",
  puzzles: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 16.5l2 2.5 4-5",
  learn: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  solver: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  stats: "M4 20h16M7 16v-5M12 16V5M17 16V8",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4 5L19 7",
  plus: "M12 5v14M5 12h14",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  first: "m17 6-6 6 6 6M7 6v12",
  last: "m7 6 6 6-6 6M17 6v12",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  sound: "M4 9h4l5-4v14l-5-4H4zM17 8c2 2 2 6 0 8",
  silent: "M4 9h4l5-4v14l-5-4H4zM17 10l4 4M21 10l-4 4",
  pause: "M8 5v14M16 5v14",
  flag: "M6 21V4h12l-3 4 3 4H6",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  miss: "M9 8a3 3 0 0 1 6 0c0 3-6 5-6 9h6M5 20 19 4",
  colour: "M12 4a8 8 0 1 0 .01 0M12 4v16M12 8h6M12 12h8M12 16h6",
  chances: "M19 5 5 19M7 5a2.2 2.2 0 1 0 .01 0M17 14.6a2.2 2.2 0 1 0 .01 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  /** It stays focusable, so that focus isn't lost when its own click uses it up. */
  disabled?: boolean;
  class?: string;
}

export function IconButton(props: IconButtonProps) {
  return (
    <button
      type="button"
      class={`button bare ${props.class ?? "small quiet"}`}
      aria-label={props.label}
      title={props.label}
      aria-pressed={props.pressed}
      aria-disabled={props.disabled || undefined}
      onClick={() => props.disabled || props.onClick()}
    >
      <Icon name={props.icon} />
    </button>
  );
}

/** An icon with its label beside it where there is room. */
export function Tool({ icon, label, onClick, pressed, disabled }: Omit<IconButtonProps, "class">) {
  return (
    <button
      type="button"
      class="button small tool"
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
