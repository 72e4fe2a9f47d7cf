import { GameRows } from "../shared/history/game_rows";
import { formatDate, formatPercent, formatPoints, t, tn } from "../shared/i18n";
import { Button, Help, IconButton, LinkRow, Section } from "../shared/ui/basics";
import { Chart } from "../shared/ui/chart";
import { Dialog } from "../shared/ui/dialog";
import { Frame, Unavailable } from "../shared/ui/frame";
import type { GroupController, GroupProps } from "./controller";
import { OpenPanel } from "./panels";
import { RegularGameButtons } from "./regular_game";

const LINES_CHARTED = 12;

const RECORDS: Record<string, string> = {
  total: t("Highest total"),
  longest_run: t("Most bids made in a row"),
  highest_bid_made: t("Highest bid made"),
};

export function GroupPage({ page }: { page: GroupController }) {
  const { value: group, problem, refusal } = page.group();
  if (!group) {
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
        <RegularGameButtons page={page} />
        {group.members.length > 0 ? (
          <>
            <Members group={group} />
            <Ratings group={group} />
            <Records group={group} />
          </>
        ) : (
          <p class="lead">{t("Wins, records and ratings appear with the first finished game.")}</p>
        )}
        <div class="panel rows">
          {group.challenges.map(({ code, date }) => (
            <LinkRow key={code} href={`/c/${code}`} note={formatDate(date)}>
              {t("A challenge")}
            </LinkRow>
          ))}
          <LinkRow
            href={`/c#group=${group.code}`}
            note={t("The same cards for everybody, whenever they like")}
          >
            {t("Set a challenge")}
          </LinkRow>
        </div>
        <Section title={t("Games")}>
          <Button onClick={() => page.openPanel("addGame")}>{t("Add a game")}</Button>
          <GameRows games={group.games} onChoose={(game) => page.openPanel({ game })} />
        </Section>
      </Frame>
      <Dialog page={page}>{page.panel && <OpenPanel page={page} group={group} panel={page.panel} />}</Dialog>
    </>
  );
}

type Props = Pick<GroupProps, "group">;

function Members({ group: { members } }: Props) {
  return (
    <ol class="panel places">
      {members.map(({ name, rating, wins, games, bids, bids_made }) => (
        <li key={name} data-player={name}>
          <span class="place">{1 + members.filter((other) => other.rating > rating).length}</span>
          <span class="who">
            <bdi>{name}</bdi>
            <small>{`${tn("{n} win", "{n} wins", wins)} · ${tn("{n} game", "{n} games", games)}`}</small>
            <small>{t("{share} of bids made", { share: formatPercent(bids_made / bids) })}</small>
          </span>
          <b class="score">
            {rating}
            <small>{t("Rating")}</small>
          </b>
        </li>
      ))}
    </ol>
  );
}

function Ratings({ group: { members } }: Props) {
  const charted = [...members].sort((a, b) => b.games - a.games).slice(0, LINES_CHARTED);
  const [start, ...games] = charted[0].ratings;
  if (games.length === 0) return null;
  return (
    <Section title={t("Rating, game by game")}>
      <Chart
        names={charted.map(({ name }) => name)}
        history={games.map((_, game) => charted.map(({ ratings }) => ratings[game + 1]))}
        start={start}
        label={t("A chart of the ratings. The list above has the latest.")}
      />
      <Help>{t("Everybody starts at {start}. Finishing above stronger players earns more.", { start })}</Help>
    </Section>
  );
}

function Records({ group }: Props) {
  return (
    <Section title={t("Records")}>
      <ul class="places">
        {group.records.map(({ of, value, name, date }) => (
          <li>
            <span class="who">
              <b>{RECORDS[of]}</b>
              <small>
                <bdi>{name}</bdi> · {formatDate(date)}
              </small>
            </span>
            <b class="score">{formatPoints(value)}</b>
          </li>
        ))}
      </ul>
    </Section>
  );
}
