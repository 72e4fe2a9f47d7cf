import { useLayoutEffect } from "preact/hooks";
import { trumpSentence } from "../../shared/cards";
import { t } from "../../shared/i18n";
import { Button, classes, Icon, IconButton } from "../../shared/ui/basics";
import { useMediaQuery } from "../../shared/ui/hooks";
import { BidTotal, Ladder, Trump } from "../../shared/ui/top_bar";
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
import { statusOf } from "../status";
import { Controls } from "./controls";
import { Felt } from "./felt";
import { Hand } from "./hand";
import { Player } from "./player";

// On a narrow screen, more cards or bids than these take two rows.
const CARDS_IN_A_ROW = 10;
const BIDS_IN_A_ROW = 8;
// The status line has a fixed height, so a sentence with more letters than this is set smaller.
const STATUS_LETTERS = 64;
// With more players, or less height, the pack lies in the top bar.
const ROOM_FOR_THE_PACK = { players: 6, withTwoRows: 4, screen: "(min-height: 600px)" };
// `wide.css` has the same condition.
const WIDE = "(min-width: 900px) and (min-height: 560px) and (orientation: landscape)";

export function GameScreen(props: GameProps) {
  const { table, view } = props;
  const { game, phase } = view;
  const { cards } = game;
  const isWide = useMediaQuery(WIDE);
  const mostPlayers =
    cards > CARDS_IN_A_ROW && !isWide ? ROOM_FOR_THE_PACK.withTwoRows : ROOM_FOR_THE_PACK.players;
  const showsPack = useMediaQuery(ROOM_FOR_THE_PACK.screen) && view.seats.length <= mostPlayers;
  useMotion(props);
  useKeysToSkip(table);
  return (
    <main
      class={classes(
        "game",
        cards > CARDS_IN_A_ROW && "many-cards",
        cards >= BIDS_IN_A_ROW && "many-bids",
        view.kind === "guided" && "guided",
        table.television && "television",
        table.seats.mover && !table.ahead.playing && !view.alone && "your-move",
      )}
      style={{
        "--cards": cards,
        "--half-cards": Math.ceil(cards / 2),
        "--half-bids": Math.ceil((cards + 1) / 2),
      }}
      data-phase={phase}
    >
      <header class="top-bar dark">
        <Title {...props} />
        <BidTotal total={game.bid_total} cards={cards} balance={game.balance} />
        <Trump
          key={view.round}
          trump={game.trump}
          turned={showsPack ? null : view.turned}
          label={trumpSentence(game.trump, view.turned)}
        />
      </header>
      {!table.panel && <RequestBanner table={table} view={view} />}
      <Felt {...props} showsPack={showsPack} />
      <StatusLine {...props} />
      {!table.television && <OwnPlace {...props} hasSheet={isWide} />}
      {isWide && (
        <aside class="side">
          <div tabIndex={0} role="group" aria-label={t("Score sheet")}>
            <Sheet view={view} />
          </div>
          {table.seats.hasCompany && table.seats.may("say") && <Talk table={table} view={view} />}
          {table.television && <Invitation table={table} view={view} />}
        </aside>
      )}
    </main>
  );
}

function useMotion({ table: { stage }, view }: GameProps) {
  const isBidding = view.phase === "bidding";
  const winner = stage.sweeping ? (stage.trick?.winner ?? null) : null;
  useLayoutEffect(() => void (isBidding && deal()), [view.game_number, view.round]);
  useLayoutEffect(() => (winner === null ? undefined : sweep(winner)), [winner]);
}

function Title({ view: { retried, day, game, round } }: GameProps) {
  if (retried) return <RetryTitle retried={retried} />;
  if (!day) return <Ladder ladder={game.ladder} round={round} />;
  return (
    <div class="ladder one-round">
      <h1>{t("Deal of the day")}</h1>
    </div>
  );
}

function OwnPlace({ hasSheet, ...props }: GameProps & { hasSheet: boolean }) {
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
          {!hasSheet && <ChatButton table={table} />}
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
      <p role="status">{text}</p>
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
