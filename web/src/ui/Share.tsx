/** Sharing that always does something: the share sheet, else the clipboard, else text to select. */

import { useState } from "preact/hooks";
import { publicLink } from "../release/address";
import { t } from "../words/words";
import { announce } from "./announce";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { Refused } from "./Say";

interface Props {
  label: string;
  text: string;
  /** The page to link to. Where the site has no public address, this alone is shared. A function
   * is called only when the player shares. */
  hash: string | (() => Promise<string>);
  class?: string;
  /** Goes straight to the clipboard, past the share sheet. */
  copies?: boolean;
}

async function send(text: string): Promise<"sent" | "copied" | "failed"> {
  try {
    await navigator.share({ text });
    return "sent";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "sent";
  }
  return copy(text);
}

async function copy(text: string): Promise<"copied" | "failed"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

export function ShareButton({ label, text, hash, class: look = "", copies }: Props) {
  const [outcome, setOutcome] = useState<{ kind: string; about: string; whole: string } | null>(
    null,
  );
  const about = typeof hash === "string" ? `${text} ${hash}` : text;
  const kind = outcome?.about === about ? outcome.kind : null;
  const share = async () => {
    let page: string;
    try {
      page = typeof hash === "string" ? hash : await hash();
    } catch (error) {
      return setOutcome({ kind: "refused", about, whole: (error as Error).message });
    }
    const whole = `${text}\n${publicLink(page) ?? t("share.offline", { hash: page })}`;
    const kind = await (copies ? copy : send)(whole);
    setOutcome({ kind, about, whole });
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
        {kind === "copied" ? <Icon name="check" /> : !copies && <Icon name="share" />}
        {kind === "copied" ? t("share.copied") : label}
      </button>
      {kind === "refused" && outcome && <Refused reason={outcome.whole} />}
      {kind === "failed" && (
        <Dialog title={label} onClose={() => setOutcome(null)}>
          <label class="stack">
            {t("share.select")}
            <textarea
              class="field"
              rows={6}
              readOnly
              value={outcome?.whole}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
