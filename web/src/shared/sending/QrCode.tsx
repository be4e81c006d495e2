/** A QR code, as wide as its container. It is black on white in every theme, for the camera. */

import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import "./sending.css";

interface Drawn {
  text: string;
  /** Null if the text is too long for a QR code, or the library could not be loaded. */
  modules: { size: number; path: string } | null;
}

export function QrCode({ text }: { text: string }) {
  const [drawn, setDrawn] = useState<Drawn | null>(null);
  useEffect(() => {
    import("./qr-modules")
      .then(({ qrModules }) => qrModules(text))
      .catch(() => null)
      .then((modules) => setDrawn({ text, modules }));
  }, [text]);
  if (drawn?.text !== text) return <div class="qr-code" />;
  if (!drawn.modules) return <Refused reason={t("send.qr.failed")} />;
  const { size, path } = drawn.modules;
  return (
    <svg class="qr-code" role="img" aria-label={t("send.qr")} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
