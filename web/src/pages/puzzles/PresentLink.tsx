/** The link that shows a puzzle, a pack or a set from the front of a class. */

import { link } from "../../router";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

export function PresentLink({ what, class: look = "" }: { what: string[]; class?: string }) {
  return (
    <a class={`button ${look}`} href={link("class", "present", ...what)}>
      <Icon name="eye" />
      {t("present.start")}
    </a>
  );
}
