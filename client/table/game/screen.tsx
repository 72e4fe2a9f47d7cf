import { useLayoutEffect } from "preact/hooks";
import { t } from "../../shared/i18n";
import { Button, classes, Icon, IconButton } from "../../shared/ui/basics";
import { useMediaQuery } from "../../shared/ui/hooks";
import { LargePrintOffer } from "../../shared/ui/large_print";
import { Standings } from "../../shared/ui/standings";
import { Ladder } from "../../shared/ui/top_bar";
import { HAS_SERVER } from "../../shared/venue";
import { ChatButton, Talk } from "../chat/talk";
import type { GameProps } from "../controller";
import { useKeysToSkip } from "../keyboard";
import { deal, sweep } from "../motion";
import { Invitation } from "../panels/links";
import { MenuButton } from "../panels/menu";
import { Sheet } from "../panels/sheet";
import { RequestBanner, WithdrawButton } from "../requests";
import { RetryTitle } from "../retry";
import { standingsOf } from "../standings";
import { statusOf } from "../status";
import { Controls } from "./controls";
import { GameFelt, useGameLayout } from "./felt";
import { GameFrame, WIDE } from "./frame";
import { Hand } from "./hand";
import { Player } from "./player";

// The status line has a fixed height, so a sentence with more letters than this is set smaller.
const STATUS_LETTERS = 64;
// With more players, the sheet is too wide to lie beside the table.
const MOST_BESIDE_THE_TABLE = 6;

export function GameScreen(props: GameProps) {
  const { table, view } = props;
  const isWide = useMediaQuery(WIDE);
  const layout = useGameLayout(props);
  const hasSheet = isWide && !table.television && view.seats.length <= MOST_BESIDE_THE_TABLE;
  useMotion(props);
  useKeysToSkip(table);
  return (
    <GameFrame
      {...props}
      look={classes(
        view.kind === "guided" && "guided",
        table.television && "television",
        table.seats.mover && !table.ahead.playing && !view.alone && "your-move",
      )}
      title={
        view.retried ? (
          <RetryTitle retried={view.retried} />
        ) : (
          <Ladder ladder={view.game.ladder} round={view.round} />
        )
      }
      hasPack={Boolean(layout.pack)}
    >
      {!table.panel && <RequestBanner table={table} view={view} />}
      {table.seats.held.length > 0 && view.requests.length === 0 && (
        <LargePrintOffer page={table} round={view.round} />
      )}
      <GameFelt {...props} layout={layout} />
      <StatusLine {...props} />
      {!table.television && <OwnPlace {...props} hasSheet={hasSheet} hasChat={isWide} />}
      {isWide && (
        <aside class="side">
          {!hasSheet ? (
            <Standings players={standingsOf(view)} />
          ) : (
            <div tabIndex={0} role="group" aria-label={t("Score sheet")}>
              <Sheet view={view} />
            </div>
          )}
          {table.seats.hasCompany && table.seats.may("say") && <Talk table={table} view={view} />}
          {table.television && <Invitation table={table} view={view} />}
        </aside>
      )}
    </GameFrame>
  );
}

function useMotion({ table: { stage }, view }: GameProps) {
  const isBidding = view.phase === "bidding";
  const winner = stage.sweeping ? (stage.trick?.winner ?? null) : null;
  useLayoutEffect(() => void (isBidding && deal()), [view.game_number, view.round]);
  useLayoutEffect(() => (winner === null ? undefined : sweep(winner)), [winner]);
}

function OwnPlace({ hasSheet, hasChat, ...props }: GameProps & { hasSheet: boolean; hasChat: boolean }) {
  const { table, view, turn } = props;
  return (
    <>
      <div class="controls">{view.seat !== null && <Controls {...props} seat={view.seat} />}</div>
      <div class="own-row">
        <Player key={table.nearSeat} {...props} seat={table.nearSeat} />
        <div class="tools">
          {HAS_SERVER && view.hints && view.seat !== null && (
            <IconButton
              icon="hint"
              label={t("Hint")}
              aria-pressed={turn.hint !== null}
              onClick={() => turn.askForHint()}
            />
          )}
          <LastTrickButton {...props} />
          {!hasSheet && (
            <IconButton icon="sheet" label={t("Score sheet")} onClick={() => table.openPanel("sheet")} />
          )}
          {!hasChat && <ChatButton table={table} />}
          <MenuButton table={table} />
        </div>
      </div>
      {view.seat === null ? (
        <div class="hand">
          <div class="cover dark">
            {table.seats.covered ? <PassDevice {...props} /> : <Watching {...props} />}
          </div>
        </div>
      ) : (
        <Hand {...props} />
      )}
    </>
  );
}

function StatusLine(props: GameProps) {
  const { text, tone = "plain", button } = statusOf(props);
  const isLong =
    props.view.kind !== "guided" && text.length + 2 * (button?.label.length ?? 0) > STATUS_LETTERS;
  const uncovers = tone === "uncover";
  return (
    <div class={classes("status", tone, isLong && "long")}>
      <p role="status" tabIndex={tone === "advice" ? 0 : undefined}>
        {text}
      </p>
      {button && (
        <Button
          key={button.label}
          look={uncovers ? "small primary" : "small"}
          data-first={uncovers}
          onClick={button.press}
        >
          {button.label}
        </Button>
      )}
      {tone === "advice" && (
        <IconButton icon="close" label={t("Close the hint")} onClick={() => props.turn.closeHint()} />
      )}
    </div>
  );
}

function LastTrickButton({ table, view }: GameProps) {
  const { stage } = table;
  const toggle = () => {
    if (!view.game.last_trick) return table.showNews(t("No trick has been played yet."));
    table.clearFlash();
    stage.showLastTrick(!stage.showsLastTrick);
  };
  return (
    <IconButton icon="trick" label={t("Last trick")} aria-pressed={stage.showsLastTrick} onClick={toggle} />
  );
}

function PassDevice({ table, view }: GameProps) {
  const seat = table.seats.awaited;
  if (typeof seat === "number" && !table.ahead.playing)
    return <p role="status">{t("Pass the device to {name}.", { name: view.seats[seat].name })}</p>;
  return (
    <p>
      <Icon name="lift" />
      {t("The cards are covered until the next turn.")}
    </p>
  );
}

function Watching({ table }: GameProps) {
  const [request] = table.seats.ownRequests;
  if (request) {
    return (
      <>
        <p>{t("Waiting for the host to answer…")}</p>
        <WithdrawButton table={table} seat={request.seat} />
      </>
    );
  }
  return (
    <>
      <p>{t("You are watching.")}</p>
      <Button look="small" onClick={() => table.setWatching(false)}>
        {t("Ask for a seat")}
      </Button>
    </>
  );
}
