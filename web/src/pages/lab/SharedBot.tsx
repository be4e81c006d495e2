/** A bot that came by link. It is shown, and runs only once it has been kept and raced. */

import { go, link } from "../../router";
import { DeadEnd } from "../../ui/DeadEnd";
import { Loaded } from "../../ui/Loaded";
import { t } from "../../words/words";
import { addBot } from "./bots";
import { readBotLink } from "./files";
import { Plain } from "./parts";

export function SharedBot({ code }: { code: string }) {
  return (
    <Loaded load={async () => ({ bot: await readBotLink(code) })} by={[code]}>
      {({ bot }) =>
        bot ? (
          <div class="page lab">
            <h1>{t("lab.link.title", { name: bot.name })}</h1>
            <p>{t("lab.link.about")}</p>
            <Plain text={bot.code} label={t("lab.code_of", { name: bot.name })} />
            <div class="cluster">
              <button
                type="button"
                class="button primary"
                data-primary
                onClick={() => {
                  addBot(bot);
                  go(link("lab"), { replace: true });
                }}
              >
                {t("lab.link.keep")}
              </button>
              <a class="button" href={link("lab")}>
                {t("lab.link.skip")}
              </a>
            </div>
          </div>
        ) : (
          <DeadEnd reason={t("lab.link.damaged")} />
        )
      }
    </Loaded>
  );
}
