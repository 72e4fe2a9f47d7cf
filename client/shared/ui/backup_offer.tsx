import { useLayoutEffect } from "preact/hooks";
import { backupOf } from "../backup";
import type { PageController } from "../controller";
import { t } from "../i18n";
import { Button } from "./basics";
import { saveFile } from "./save_file";

interface Props {
  page: PageController;
}

/** Shown where there is first something to lose, until it is answered. */
export function BackupOffer({ page }: Props) {
  const isAnswered = page.storage.get("backupOffered");
  // Only HTTPS has this, and a browser may refuse without a word.
  useLayoutEffect(() => void navigator.storage?.persist?.(), []);
  if (isAnswered) return null;
  return (
    <div class="note">
      <p>
        {t(
          "A browser can forget your games and groups, on an iPhone after a week. A backup brings them back.",
        )}
      </p>
      <div class="buttons">
        <SaveBackup page={page} />
        <Button look="small" onClick={() => page.saveSetting("backupOffered", true)}>
          {t("Not now")}
        </Button>
      </div>
    </div>
  );
}

export function SaveBackup({ page }: Props) {
  const save = () => {
    saveFile(new File([backupOf(page.storage)], "elevator-backup.json", { type: "application/json" }));
    page.saveSetting("backupOffered", true);
    page.showNews(t("Keep the file private. Restore it under Your games."));
  };
  return (
    <Button look="small" onClick={save}>
      {t("Save a backup")}
    </Button>
  );
}
