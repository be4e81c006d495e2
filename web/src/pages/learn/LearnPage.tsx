import { t } from "../../words/words";
import { Rules } from "./Rules";

export default function LearnPage() {
  return (
    <div class="page">
      <h1>{t("rules.title")}</h1>
      <Rules />
    </div>
  );
}
