import type { PageController } from "../controller";
import { t } from "../i18n";

/** The code of the tournament from which this device went to a table or a scorepad. */
export function tournamentOf({ storage }: PageController, game: string) {
  const tournament = storage.get("tournament");
  return tournament?.games.includes(game) ? tournament.code : null;
}

export function BackToTournament({ page, code }: { page: PageController; code: string }) {
  const tournament = tournamentOf(page, code);
  if (!tournament) return null;
  return (
    <a class="button primary" href={`/n/${tournament}`}>
      {t("Back to the tournament")}
    </a>
  );
}
