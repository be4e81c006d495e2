/** Tells the player that progress is not being saved, or that data was set aside. */

import { t } from "../words/words";
import { newer, setAside } from "./database";
import { saving } from "./records";

export function StoreNotices() {
  return (
    <div role="status">
      {!saving.value && !newer.value && (
        <p class="notice">
          <span>{t("store.notSaving")}</span>
        </p>
      )}
      {newer.value && (
        <p class="notice">
          <span>{t("store.newer")}</span>
        </p>
      )}
      {setAside.value > 0 && (
        <p class="notice">
          <span>{t("store.damaged")}</span>
        </p>
      )}
    </div>
  );
}
