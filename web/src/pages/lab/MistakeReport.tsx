/** A bot's mistake: its cause, the user's own lines, and the table as the bot saw it. */

import { SeatBoard } from "../../board/SeatBoard";
import { ROW_LETTERS } from "../../generated/constants";
import type { LabBot, MistakeData } from "../../generated/lab";
import { t } from "../../words/words";
import { Plain } from "./parts";

interface Props {
  mistake: MistakeData;
  /** By seat. Without them, only the seat that moved is named. */
  seated?: (LabBot | undefined)[];
  name: string;
}

export function MistakeReport({ mistake, seated, name }: Props) {
  const { traceback, printed, table, seat } = mistake;
  const seats = (table?.rows ?? []).map((_, row) => {
    const who = seated?.[row]?.name ?? (row === seat ? name : t("lab.opponent"));
    const letter = ROW_LETTERS[row] ?? "";
    return { name: t("lab.row", { letter, name: who }), bot: seated?.[row]?.level ?? null };
  });
  return (
    <>
      {traceback && <Plain text={traceback} label={t("lab.traceback")} />}
      {printed && (
        <>
          <h3>{t("lab.printed.last")}</h3>
          <Plain text={printed} label={t("lab.printed.last")} />
        </>
      )}
      {table && (
        <>
          <h3>{t("lab.table_then")}</h3>
          <div class="lab-table">
            <SeatBoard table={table} seats={seats} viewer={seat} active={seat} />
          </div>
        </>
      )}
    </>
  );
}
