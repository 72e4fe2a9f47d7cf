import { useEffect, useState } from "preact/hooks";
import type { Group } from "../api/types";
import type { PageController } from "../controller";
import { t } from "../i18n";
import { LinkRow } from "../ui/basics";
import { tournamentOf } from "./own_tournament";

/** Leads to this device's group that counts a table or a scorepad, or else offers to add it to one. */
export function GroupLink({ page, code }: { page: PageController; code: string }) {
  const { storage, transport } = page;
  const [group, setGroup] = useState<Group | null>(null);
  useEffect(() => {
    for (const [each, { token }] of Object.entries(storage.get("groups")))
      transport.request<Group>(`groups/${each}`, { token }).then(
        (found) => found.games.some((game) => game.code === code) && setGroup(found),
        () => {}, // The offer stands, and adding a game twice does no harm.
      );
  }, [code]);
  if (!group && tournamentOf(page, code)) return null;
  if (!group) return <LinkRow href={`/games#${code}`}>{t("Add to a group")}</LinkRow>;
  return (
    <LinkRow href={`/g/${group.code}`}>{t("{group}: see the standings", { group: group.name })}</LinkRow>
  );
}
