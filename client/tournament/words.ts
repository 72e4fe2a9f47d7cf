import type { Tournament, TournamentTable } from "../shared/api/types";
import { winnersSentence } from "../shared/history/winners";
import { listOf, t } from "../shared/i18n";

export function stageTitle({ stage_count: stages }: Tournament, stage: number) {
  return stage > stages ? t("Final") : t("Stage {stage}", { stage });
}

export function headlineOf({ stage, stage_count: stages, winners }: Tournament) {
  if (stage) return stage > stages ? t("Final") : t("Stage {stage} of {stages}", { stage, stages });
  return winners.length > 0 ? winnersSentence(winners.map(({ name }) => name)) : t("Finished");
}

export function tableTitle({ kind }: TournamentTable, table: number) {
  return kind === "table" ? t("Table {table}, online", { table }) : t("Table {table}", { table });
}

export function stateOf({ state, rounds, rounds_played: played }: TournamentTable) {
  if (state === "playing")
    return t("Round {round} of {rounds}", { round: Math.min(played + 1, rounds), rounds });
  return state === "finished" ? t("Finished") : t("Not begun");
}

export function tablesInPlay({ stage, stages }: Tournament) {
  return stage ? stages[stage - 1] : [];
}

export function hasBegun(night: Tournament) {
  return tablesInPlay(night).some(({ state }) => state !== "waiting");
}

/** It is empty until a table has begun. */
export function stillPlaying(night: Tournament) {
  const tables = tablesInPlay(night);
  if (tables.length < 2 || !hasBegun(night)) return "";
  const open = tables.flatMap(({ state }, index) => (state === "finished" ? [] : [String(index + 1)]));
  return open.length > 1
    ? t("Tables {tables} have not finished.", { tables: listOf(open) })
    : t("Table {table} has not finished.", { table: open[0] });
}
