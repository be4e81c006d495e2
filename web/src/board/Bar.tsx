/** The buttons in a stage's bar. Each has a word under its icon. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Makes the button a switch. */
  pressed?: boolean;
}

export function BarButton({ icon, label, onClick, pressed }: ButtonProps) {
  return (
    <button type="button" class="bar-button" aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

interface SheetProps extends Pick<ButtonProps, "icon" | "label"> {
  /** The sheet's heading, if it is longer than the button's word. */
  title?: string;
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button, and the sheet that it opens over the table. */
export function Sheet({ icon, label, title = label, children }: SheetProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <BarButton icon={icon} label={label} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}
