import type { PageController } from "../controller";
import { t } from "../i18n";
import { Help } from "../ui/basics";
import { FileLink } from "../ui/downloads";
import { HAS_SERVER } from "../venue";

export const REPLAY = HAS_SERVER ? t("Review and replay") : t("Replay");

/** A game with every card in it, which Your games can open. */
export function RecordLink({ page, code, number }: { page: PageController; code: string; number: number }) {
  return (
    <div class="record">
      <FileLink page={page} path={`tables/${code}/games/${number}/record.json`}>
        {t("Save the whole game")}
      </FileLink>
      {!HAS_SERVER && (
        <Help>{t("For the coach’s review, open that file under Your games on a server.")}</Help>
      )}
    </div>
  );
}
