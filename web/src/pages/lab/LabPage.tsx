/** `#/lab`. Only this file is in every visitor's offline copy: the lab itself loads when opened. */

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { release } from "../../release/release";
import type { PageProps } from "../../router";
import { DeadEnd } from "../../ui/DeadEnd";
import { useTitle } from "../../ui/title";
import { loadWordsOf, t } from "../../words/words";

function Hosted({ path }: PageProps) {
  const [state, setState] = useState<{ Lab?: ComponentType<PageProps>; failed?: boolean }>({});
  useEffect(() => {
    Promise.all([HAS_LAB ? import("./Lab") : undefined, loadWordsOf("workbench")]).then(
      ([module]) => setState({ Lab: module?.default }),
      () => setState({ failed: true }),
    );
  }, []);
  if (state.Lab) return <state.Lab path={path} />;
  return state.failed ? (
    <DeadEnd title={t("lab.title")} reason={t("guest.no_download")}>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("app.reload")}
      </button>
    </DeadEnd>
  ) : (
    <div class="page wide">
      <h1>{t("lab.title")}</h1>
    </div>
  );
}

export default function LabPage({ path }: PageProps) {
  useTitle(t("lab.title"));
  if (HAS_LAB) return <Hosted path={path} />;
  return (
    <DeadEnd title={t("lab.title")} reason={t("guest.single_file")}>
      {release.siteUrl && (
        <a class="button" href={`${release.siteUrl}#/lab`}>
          {t("lab.on_the_site")}
        </a>
      )}
    </DeadEnd>
  );
}
