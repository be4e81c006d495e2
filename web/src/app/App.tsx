/** The frame around every page. */

import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { type PageProps, route } from "../router";
import { StoreNotices } from "../store";
import { Announcer } from "../ui/announce";
import { DeadEnd } from "../ui/DeadEnd";
import { loadWordsOf, t } from "../words/words";
import { Masthead } from "./Masthead";
import { RuntimeNotices } from "./RuntimeNotices";
import { routes } from "./routes";
import "./shell.css";

function Broken() {
  return (
    <DeadEnd title={t("app.broken.title")} reason={t("app.broken")}>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("app.reload")}
      </button>
    </DeadEnd>
  );
}

function LazyPage({ name, path }: PageProps & { name: string }) {
  const [Page, setPage] = useState<ComponentType<PageProps> | null>(null);
  const [crashed] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    Promise.all([routes[name]?.(), loadWordsOf(name)]).then(
      ([module]) => setPage(() => module?.default ?? Broken),
      () => setPage(() => Broken),
    );
  }, [name]);
  if (crashed) return <Broken />;
  return Page && <Page path={path} />;
}

export function App() {
  const { page, path } = route.value;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
  }, [page]);

  return (
    <>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        {t("app.skip")}
      </button>
      <Masthead />
      <main ref={main} tabIndex={-1}>
        <div class="notices">
          <RuntimeNotices />
          <StoreNotices />
        </div>
        {path && Object.hasOwn(routes, page) ? (
          <LazyPage key={page} name={page} path={path} />
        ) : (
          <DeadEnd reason={t(path ? "app.no_page" : "app.garbled")} />
        )}
      </main>
      <Announcer />
    </>
  );
}
