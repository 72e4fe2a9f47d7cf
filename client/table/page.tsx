import { SeatingChanged } from "../shared/history/own_tournament";
import { t } from "../shared/i18n";
import { Problem } from "../shared/ui/basics";
import { Dialog } from "../shared/ui/dialog";
import { Loading } from "../shared/ui/frame";
import { useWakeLock } from "../shared/ui/hooks";
import { pageUrl } from "../shared/venue";
import { ChallengeResults } from "./challenge";
import { ChatPanel } from "./chat/talk";
import type { TableController } from "./controller";
import { useCues } from "./cues";
import { TableFrame } from "./frame";
import { GameScreen } from "./game/screen";
import { JoinScreen } from "./join";
import { useKeyboardPlay } from "./keyboard";
import { LobbyScreen } from "./lobby";
import { FacePanel } from "./panels/face";
import { LengthPanel } from "./panels/length";
import { InvitePanel, SeatLinkPanel, TelevisionPanel } from "./panels/links";
import { MenuPanel } from "./panels/menu";
import { PlayersPanel } from "./panels/players";
import { RulesPanel } from "./panels/rules";
import { SettingsPanel } from "./panels/settings";
import { SheetPanel } from "./panels/sheet";
import { RequestBanner } from "./requests";
import { ResultsScreen } from "./results";
import { RetryResults } from "./retry";

const PANELS = {
  menu: MenuPanel,
  chat: ChatPanel,
  rules: RulesPanel,
  players: PlayersPanel,
  invite: InvitePanel,
  settings: SettingsPanel,
  seatLink: SeatLinkPanel,
  sheet: SheetPanel,
  face: FacePanel,
  length: LengthPanel,
  television: TelevisionPanel,
};

export function TablePage({ table }: { table: TableController }) {
  const { view } = table.seats;
  const OpenPanel = table.panel && PANELS[table.panel];
  useKeyboardPlay();
  useCues(table);
  useWakeLock(Boolean(view?.game) && view?.phase !== "finished");
  return (
    <>
      <Screen table={table} />
      <Dialog page={table}>
        {view && OpenPanel && (
          <>
            <OpenPanel table={table} view={view} />
            <RequestBanner table={table} view={view} />
          </>
        )}
      </Dialog>
      <div id="news" class="spoken" role="log">
        {table.news.announcements.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

function Screen({ table }: { table: TableController }) {
  const { seats, turn, stage } = table;
  const { view } = seats;
  if (seats.receiving || (!view && !seats.problem)) return <Loading lost={seats.lost} />;
  if (!view) {
    return (
      <TableFrame table={table} name="unavailable" heading="Elevator">
        <Problem text={seats.problem} />
        <SeatingChanged page={table} code={table.seats.code} />
        <a class="button primary" href={pageUrl("/")}>
          {t("Go to the home page")}
        </a>
      </TableFrame>
    );
  }
  if (seats.held.length === 0 && !table.watching) return <JoinScreen table={table} view={view} />;
  if (!turn) return <LobbyScreen table={table} view={view} />;
  const props = { table, view: turn.view, turn };
  if (view.phase !== "finished" || !stage.idle) return <GameScreen {...props} />;
  const wasPlayed = turn.view.game.sheet.length > 0;
  if (wasPlayed && view.retried) return <RetryResults {...props} retried={view.retried} />;
  return view.challenge ? (
    <ChallengeResults {...props} challenge={view.challenge} />
  ) : (
    <ResultsScreen {...props} />
  );
}
