import type { PageController } from "../controller";
import { t } from "../i18n";
import { LinkRow } from "../ui/basics";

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

export function TournamentRow({ page, code }: { page: PageController; code: string }) {
  const tournament = tournamentOf(page, code);
  return tournament ? <LinkRow href={`/n/${tournament}`}>{t("Back to the tournament")}</LinkRow> : null;
}

/** For a game that is gone. */
export function SeatingChanged({ page, code }: { page: PageController; code: string }) {
  if (!tournamentOf(page, code)) return null;
  return (
    <>
      <p>{t("The seating may have changed.")}</p>
      <BackToTournament page={page} code={code} />
    </>
  );
}
