/** `#/play/friend`: setting the table for a game by link. It opens on the last such table. */

import { useState } from "preact/hooks";
import { reasonOf } from "../../../core/useReply";
import { go, link } from "../../../router";
import { changeSettings, type Setup as Seating, settings } from "../../../store";
import { Refused } from "../../../ui/Say";
import { t } from "../../../words/words";
import { GamesUnderWay } from "../GamesUnderWay";
import { Seats } from "../Seats";
import { startByLink, useSeed } from "./games";

const FIRST: Seating = {
  seats: [
    { name: "", bot: null },
    { name: "", bot: null },
  ],
  jokers: false,
};

export function FriendSetup() {
  const seating = settings.value.setupByLink ?? FIRST;
  const [state, setState] = useState<{ dealing?: boolean; error?: string }>({});
  const seed = useSeed();
  const change = (part: Partial<Seating>) => {
    setState({});
    void changeSettings({ setupByLink: { ...seating, ...part } });
  };
  const start = () => {
    setState({ dealing: true });
    const here = location.hash;
    startByLink(seating, seed).then(
      (code) => location.hash === here && go(link("turn", code), { replace: true }),
      (error) => setState({ error: reasonOf(error) }),
    );
  };
  return (
    <div class="page setup">
      <h1>{t("friend.title")}</h1>
      <p>{t("friend.how")}</p>
      <Seats seating={seating} onChange={change} byLink />
      {seating.jokers && <p class="small soft">{t("friend.jokers")}</p>}
      {state.error && <Refused reason={state.error} />}
      <button type="button" class="button primary friend-start" data-primary onClick={start}>
        {t(state.dealing ? "play.laying" : "friend.start")}
      </button>
      <p class="small soft">{t("friend.trust")}</p>
      <GamesUnderWay />
    </div>
  );
}
