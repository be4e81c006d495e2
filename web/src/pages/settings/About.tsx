/** What this site is, and the licences of what it bundles. */

import { useState } from "preact/hooks";
import { loadLicences } from "../../release/address";
import { Dialog } from "../../ui/Dialog";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";

export function About() {
  const [licences, setLicences] = useState<{ text?: string; failed?: boolean }>({});
  const show = () =>
    loadLicences().then(
      (text) => setLicences({ text }),
      () => setLicences({ failed: true }),
    );
  return (
    <section class="card">
      <h2>{t("settings.about")}</h2>
      <p>{t("settings.about.unofficial")}</p>
      <p>{t("settings.about.private")}</p>
      <div class="cluster">
        <button type="button" class="button" onClick={show}>
          {t("settings.licences")}
        </button>
      </div>
      {licences.failed && <Refused reason={t("store.downloadFailed")} />}
      {licences.text && (
        <Dialog wide title={t("settings.licences")} onClose={() => setLicences({})}>
          <pre class="settings-licences" lang="en">
            {licences.text}
          </pre>
        </Dialog>
      )}
    </section>
  );
}
