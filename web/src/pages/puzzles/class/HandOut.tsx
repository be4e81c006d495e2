/** A finished set: its link and QR code, and the ways to print it, show it and keep it. */

import { useEffect } from "preact/hooks";
import type { SetData } from "../../../generated/api";
import { publicLink } from "../../../release/address";
import { go, link } from "../../../router";
import { QrCode } from "../../../shared/sending/QrCode";
import { SendLink } from "../../../shared/sending/SendLink";
import { saveHandout } from "../../../store/sets";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { PresentLink } from "../PresentLink";
import { useAction } from "../set/useAction";
import { startFrom } from "./editor/editing";
import { Heading, saveAsFile } from "./parts";

export function HandOut({ set }: { set: SetData }) {
  const { code, title, puzzles, hints } = set;
  const { run, status } = useAction();
  useEffect(() => void saveHandout(set), [code]);
  const hash = link("set", code);
  const address = publicLink(hash);
  return (
    <div class="page wide classroom">
      <Heading title={title}>
        <p class="soft">
          {t("class.puzzles", { count: puzzles.length })} ·{" "}
          {t(hints ? "class.hints.on" : "class.hints.off")}
        </p>
      </Heading>
      <div class="class-cards two">
        <section class="card stack">
          <h2>{t("class.share.link")}</h2>
          <SendLink label={t("class.share.send")} text={title} hash={hash} offersQr={false} />
          {address ? (
            <>
              <div class="handout-qr">
                <QrCode text={address} />
              </div>
              <a class="button" href={link("class", "present", "link", code)}>
                {t("class.share.large")}
              </a>
            </>
          ) : (
            <p class="notice">{t("class.share.offline")}</p>
          )}
          <label class="labelled small">
            {t("class.share.about")}
            <input
              class="field"
              readOnly
              value={address ?? hash}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </section>
        <div class="stack">
          <section class="card stack">
            <h2>{t("class.share.during")}</h2>
            <div class="cluster">
              <PresentLink what={["set", code]} />
              <a class="button" href={link("worksheet", "set", code)}>
                <Icon name="print" />
                {t("class.share.sheets")}
              </a>
              <a class="button" href={hash}>
                {t("class.share.try")}
              </a>
            </div>
          </section>
          <section class="card stack">
            <h2>{t("class.share.after")}</h2>
            <p class="soft">{t("class.share.after.about")}</p>
            <div class="cluster">
              <a class="button" href={link("class", "results", code)}>
                <Icon name="stats" />
                {t("class.results")}
              </a>
            </div>
          </section>
          <section class="card stack">
            <h2>{t("class.share.keep")}</h2>
            <p class="soft">{t("class.share.keep.about")}</p>
            <div class="cluster">
              <button
                type="button"
                class="button"
                onClick={() => run(async () => go(link("class", "edit", await startFrom(set))))}
              >
                <Icon name="pencil" />
                {t("class.share.copy")}
              </button>
              <button type="button" class="button" onClick={() => run(() => saveAsFile(set))}>
                {t("class.file.save")}
              </button>
            </div>
            {status}
          </section>
        </div>
      </div>
    </div>
  );
}
