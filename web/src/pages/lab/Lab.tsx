/** The lab's three parts, and the state of the guest Python that they share. */

import { useEffect, useState } from "preact/hooks";
import { keepLabForOffline } from "../../offline/lab";
import { link, type PageProps } from "../../router";
import { guestFailure, guestState, prepareGuest, troubleOf } from "../../shared/own-bots/requests";
import { revision } from "../../store";
import { loadLab } from "../../store/lab";
import { DeadEnd } from "../../ui/DeadEnd";
import { t } from "../../words/words";
import { Libraries } from "./Libraries";
import { League } from "./league/League";
import { SharedBot } from "./SharedBot";
import { Workbench } from "./Workbench";
import "./lab.css";

const PARTS = { write: Workbench, league: League, libraries: Libraries };

function GuestNotice() {
  if (guestState.value === "failed") {
    return (
      <div class="notice" role="alert">
        {troubleOf(guestFailure.value)}
        <button type="button" class="button" onClick={() => prepareGuest()}>
          {t("lab.retry")}
        </button>
      </div>
    );
  }
  return null;
}

export default function Lab({ path }: PageProps) {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => void loadLab().then(() => setLoaded(true)), [revision.value]);
  useEffect(() => {
    prepareGuest()
      .then(({ installed }) => installed)
      .catch(() => undefined)
      .then(keepLabForOffline);
  }, []);

  const [part = "write", ...rest] = path;
  if (part === "code") return loaded && <SharedBot code={rest.join("/")} />;
  if (!Object.hasOwn(PARTS, part)) return <DeadEnd reason={t("app.no_page")} />;
  const Part = PARTS[part as keyof typeof PARTS];
  return (
    <div class="page wide lab" data-guest={guestState.value}>
      <div class="lab-head">
        <h1>{t("lab.title")}</h1>
        <nav class="cluster" aria-label={t("lab.title")}>
          {(["write", "league", "libraries"] as const).map((name) => (
            <a
              key={name}
              class="button small"
              href={name === "write" ? link("lab") : link("lab", name)}
              aria-current={name === part ? "page" : undefined}
            >
              {t(`lab.part.${name}`)}
            </a>
          ))}
        </nav>
      </div>
      <GuestNotice />
      {loaded && <Part />}
    </div>
  );
}
