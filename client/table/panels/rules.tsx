import type { TableView } from "../../shared/api/types";
import { t } from "../../shared/i18n";
import { RulesInWords } from "../../shared/rules/presets";
import { FEWEST_PLAYERS } from "../../shared/rules/rulebook";
import { Problem } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import { HAS_SERVER, pageUrl } from "../../shared/venue";
import type { TableProps } from "../controller";

/** A lobby that is still filling is described as the smallest table that can play. */
export function sizeOf(view: TableView) {
  return { players: Math.max(FEWEST_PLAYERS, view.seats.length) };
}

/** The table's rules in plain words, or why they cannot be played. */
export function TableRules({ table, view }: TableProps) {
  const size = sizeOf(view);
  const { value: description, problem } = table.rulebook.describe(view.rules, size);
  if (!description) return <Problem text={problem} />;
  // The offline app has a page for each preset, and nothing to draw one for house rules.
  const inFull = HAS_SERVER ? `/t/${view.code}/rules` : `/rules?preset=${view.rules.preset}`;
  return (
    <RulesInWords description={description} players={size.players}>
      {(HAS_SERVER || !description.has_house_rules) && (
        <a href={pageUrl(inFull)}>{t("How to play, in full")}</a>
      )}
    </RulesInWords>
  );
}

export function RulesPanel({ table, view }: TableProps) {
  return (
    <Panel page={table} title={t("Rules at this table")}>
      <TableRules table={table} view={view} />
    </Panel>
  );
}
