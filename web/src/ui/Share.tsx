/** Sharing that always does something: the share sheet, else the clipboard, else text to select. */

import { useState } from "preact/hooks";
import { publicLink } from "../release/address";
import { t } from "../words/words";
import { announce } from "./announce";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

interface Props {
  label: string;
  text: string;
  /** The page to link to. Where the site has no public address, this alone is shared. */
  hash: string;
  class?: string;
}

async function send(text: string): Promise<"sent" | "copied" | "failed"> {
  try {
    await navigator.share({ text });
    return "sent";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "sent";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

export function ShareButton({ label, text, hash, class: look = "" }: Props) {
  const [outcome, setOutcome] = useState<{ kind: string; whole: string } | null>(null);
  const whole = `${text}\n${publicLink(hash) ?? t("share.offline", { hash })}`;
  const kind = outcome?.whole === whole ? outcome.kind : null;
  const share = async () => {
    const kind = await send(whole);
    setOutcome({ kind, whole });
    if (kind === "copied") announce(t("share.copied"));
  };
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        onClick={share}
        onBlur={() => kind === "copied" && setOutcome(null)}
      >
        <Icon name={kind === "copied" ? "check" : "share"} />
        {kind === "copied" ? t("share.copied") : label}
      </button>
      {kind === "failed" && (
        <Dialog title={label} onClose={() => setOutcome(null)}>
          <label class="stack">
            {t("share.select")}
            <textarea
              class="field"
              rows={6}
              readOnly
              value={whole}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
