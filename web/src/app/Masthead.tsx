/** The site's name and the way to every page. */

import { useEffect, useRef } from "preact/hooks";
import { languageNames } from "../generated/catalogues";
import { link, reopen, route } from "../router";
import { changeSettings } from "../store";
import { Icon } from "../ui/Icon";
import { language, t } from "../words/words";

const MAIN = ["daily", "play", "learn", "puzzles"] as const;
const MORE = ["solver", "stats", "settings"] as const;
const SECTIONS: Record<string, string> = {
  puzzle: "puzzles",
  review: "play",
  mistakes: "puzzles",
  turn: "play",
  worksheet: "puzzles",
};

function Mark() {
  return (
    <svg viewBox="0 0 36 36" aria-hidden="true" stroke="var(--edge)">
      <rect x="3" y="6" width="16" height="24" rx="3" fill="#26211e" transform="rotate(-8 11 18)" />
      <path d="m10.5 14 3.4 3.6-2.6 4.2-3.4-3.6z" fill="#fffaec" stroke="none" />
      <rect x="17" y="6" width="16" height="24" rx="3" fill="#fffaec" transform="rotate(7 25 18)" />
      <circle cx="25" cy="18" r="3.2" fill="none" stroke="#a03820" stroke-width="1.8" />
    </svg>
  );
}

function More({ section }: { section: string }) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event) => {
      const details = menu.current;
      if (!details?.open) return;
      if (event instanceof KeyboardEvent) {
        if (event.key !== "Escape") return;
        details.querySelector("summary")?.focus();
      } else if (event.target instanceof Element && details.contains(event.target)) {
        if (event.type !== "click" || !event.target.closest("a")) return;
      }
      details.open = false;
    };
    const kinds = ["click", "keydown", "focusin"];
    for (const kind of kinds) document.addEventListener(kind, close);
    return () => {
      for (const kind of kinds) document.removeEventListener(kind, close);
    };
  }, []);

  return (
    <details ref={menu}>
      <summary class="nav-item" aria-current={MORE.some((page) => page === section) || undefined}>
        <Icon name="more" />
        {t("app.nav.more")}
      </summary>
      <div class="menu card">
        {MORE.map((page) => (
          <a
            key={page}
            class="button quiet"
            href={link(page)}
            onClick={reopen}
            aria-current={page === section ? "page" : undefined}
          >
            <Icon name={page} />
            {t(`app.nav.${page}`)}
          </a>
        ))}
        <select
          class="field"
          aria-label={t("app.language")}
          value={language.value}
          onChange={(event) => changeSettings({ language: event.currentTarget.value })}
        >
          {Object.entries(languageNames).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </div>
    </details>
  );
}

export function Masthead() {
  const section = SECTIONS[route.value.page] ?? route.value.page;
  return (
    <header class="masthead">
      <a class="wordmark" href={link("daily")} onClick={reopen} aria-label={t("app.name")}>
        <Mark />
        <span translate={false}>{t("app.name")}</span>
      </a>
      <nav aria-label={t("app.nav")}>
        {MAIN.map((page) => (
          <a
            key={page}
            class="nav-item"
            href={link(page)}
            onClick={reopen}
            aria-current={page === section ? "page" : undefined}
          >
            <Icon name={page} />
            {t(`app.nav.${page}`)}
          </a>
        ))}
        <More section={section} />
      </nav>
    </header>
  );
}
