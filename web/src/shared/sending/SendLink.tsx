/** The ways to hand someone a link: the share sheet, the clipboard and a QR code. */

import { useState } from "preact/hooks";
import { publicLink } from "../../release/address";
import { Dialog } from "../../ui/Dialog";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import { QrCode } from "./QrCode";
import "./sending.css";

interface Props {
  /** On the main button, such as "Send to Anna". */
  label: string;
  /** The line that goes before the link. */
  text: string;
  /** The page to link to, such as "#/turn/CODE". */
  hash: string;
  /** False where the page shows the QR code itself. */
  offersQr?: boolean;
}

export function SendLink({ label, text, hash, offersQr = true }: Props) {
  const [showsQr, setShowsQr] = useState(false);
  const address = publicLink(hash);
  return (
    <div class="send-link cluster" data-link={address ?? hash}>
      <ShareButton label={label} text={text} hash={hash} class="primary" />
      {"share" in navigator && (
        <ShareButton label={t("send.copy")} text={text} hash={hash} copies />
      )}
      {address && offersQr && (
        <button type="button" class="button" onClick={() => setShowsQr(true)}>
          {t("send.qr")}
        </button>
      )}
      {address && showsQr && (
        <Dialog title={t("send.qr")} onClose={() => setShowsQr(false)}>
          <QrCode text={address} />
          <p class="soft">{t("send.qr.scan")}</p>
        </Dialog>
      )}
    </div>
  );
}
