/** The link that leads on from a solved puzzle, or into a pack. */

import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

export function NextLink({ href, label = t("puzzles.next") }: { href: string; label?: string }) {
  return (
    <a class="button primary" href={href} data-focus-home="2" data-primary>
      {label}
      <Icon name="right" />
    </a>
  );
}
