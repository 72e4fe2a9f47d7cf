import { useState } from "preact/hooks";
import type { Group } from "../shared/api/types";
import { GameRows } from "../shared/history/game_rows";
import { formatDate, t } from "../shared/i18n";
import { today } from "../shared/today";
import { Button, IconButton, LinkRow, Section } from "../shared/ui/basics";
import { Dialog } from "../shared/ui/dialog";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { Tabs } from "../shared/ui/tabs";
import type { GroupController, GroupProps } from "./controller";
import { OpenPanel } from "./panels";
import { Ratings } from "./ratings";
import { RegularGameButtons } from "./regular_game";
import { Seasons } from "./seasons";

const TOURNAMENTS_LISTED = 5;

export function GroupPage({ page }: { page: GroupController }) {
  const { value: group, problem, refusal } = page.group();
  if (!group) {
    if (!refusal) return <Loading />;
    const isGone = refusal && !refusal.temporary && page.isInOwnList;
    return (
      <Unavailable page={page} reason={problem}>
        {isGone && <Button onClick={() => page.removeFromList()}>{t("Remove from my list")}</Button>}
      </Unavailable>
    );
  }
  const tools = (
    <span class="tools">
      <IconButton icon="qr" label={t("Share the group")} onClick={() => page.openPanel("share")} />
      <IconButton icon="menu" label={t("Menu")} onClick={() => page.openPanel("menu")} />
    </span>
  );
  return (
    <>
      <Frame page={page} name="history" tools={tools}>
        <h1>
          <bdi>{group.name}</bdi>
        </h1>
        {group.tournaments
          .slice(0, 1)
          .filter(({ code, date }) => date >= today() && !isDecided(group, code))
          .map(({ code }) => (
            <a key={code} class="button primary" href={`/n/${code}`}>
              {t("Go to today’s tournament")}
            </a>
          ))}
        <RegularGameButtons page={page} />
        <Results page={page} group={group} />
        <Events group={group} />
        <Section title={t("Games")}>
          <Button onClick={() => page.openPanel("addGame")}>{t("Add a game")}</Button>
          <GameRows games={group.games} notes={group.notes} onChoose={(game) => page.openPanel({ game })} />
          {group.game_count > group.games.length && (
            <Button onClick={() => page.listMoreGames()}>{t("Show earlier games")}</Button>
          )}
        </Section>
      </Frame>
      <Dialog page={page}>{page.panel && <OpenPanel page={page} group={group} panel={page.panel} />}</Dialog>
    </>
  );
}

function isDecided({ last_night: night }: Group, tournament: string) {
  return night?.tournament === tournament && night.winners.length > 0;
}

function Results({ page, group }: GroupProps) {
  const [tab, setTab] = useState("season");
  if (group.members.length === 0)
    return <p class="lead">{t("The season’s table and the ratings appear with the first finished game.")}</p>;
  return (
    <>
      <Tabs
        tabs={[
          ["season", t("Season")],
          ["rating", t("Rating")],
        ]}
        shown={tab}
        onChoose={setTab}
      />
      {tab === "season" ? <Seasons page={page} group={group} /> : <Ratings page={page} group={group} />}
    </>
  );
}

function Events({ group: { code, role, tournaments, challenges } }: Pick<GroupProps, "group">) {
  return (
    <div class="panel rows">
      {role === "organiser" && (
        <LinkRow href={`/n#group=${code}`} note={t("Several tables, and one winner")}>
          {t("Hold a tournament")}
        </LinkRow>
      )}
      {tournaments.slice(0, TOURNAMENTS_LISTED).map((each) => (
        <TournamentRow key={each.code} {...each} />
      ))}
      {tournaments.length > TOURNAMENTS_LISTED && (
        <details>
          <summary>{t("Earlier tournaments")}</summary>
          {tournaments.slice(TOURNAMENTS_LISTED).map((each) => (
            <TournamentRow key={each.code} {...each} />
          ))}
        </details>
      )}
      <LinkRow href={`/c#group=${code}`} note={t("The same cards for everybody, whenever they like")}>
        {t("Set a challenge")}
      </LinkRow>
      {challenges.map((each) => (
        <LinkRow key={each.code} href={`/c/${each.code}`} note={formatDate(each.date)}>
          {t("A challenge")}
        </LinkRow>
      ))}
    </div>
  );
}

function TournamentRow({ code, date }: { code: string; date: string }) {
  return (
    <LinkRow href={`/n/${code}`} note={formatDate(date)}>
      {t("Tournament")}
    </LinkRow>
  );
}
