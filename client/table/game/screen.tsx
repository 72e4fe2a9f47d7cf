import { trumpSentence } from "../../shared/cards";
import { t } from "../../shared/i18n";
import { Button, classes, Icon, IconButton } from "../../shared/ui/basics";
import { BidTotal, Ladder, Trump } from "../../shared/ui/top_bar";
import type { GameProps } from "../controller";
import { MenuButton } from "../panels/menu";
import { RetryTitle } from "../retry";
import { statusOf } from "../status";
import { Controls } from "./controls";
import { Felt } from "./felt";
import { Hand } from "./hand";
import { Plate } from "./plate";

// On a narrow screen, more cards or bids than these take two rows.
const CARDS_IN_A_ROW = 10;
const BIDS_IN_A_ROW = 8;
// The status line has a fixed height, so a sentence with more letters than this is set smaller.
const STATUS_LETTERS = 64;

export function GameScreen(props: GameProps) {
  const { table, view, turn } = props;
  const { game, phase } = view;
  const { cards } = game;
  return (
    <main
      class={classes(
        "game",
        cards > CARDS_IN_A_ROW && "many-cards",
        cards >= BIDS_IN_A_ROW && phase === "bidding" && "many-bids",
        view.guided && "guided",
      )}
      style={{
        "--cards": cards,
        "--half-cards": Math.ceil(cards / 2),
        "--half-bids": Math.ceil((cards + 1) / 2),
      }}
      data-phase={phase}
    >
      <header class="top-bar dark">
        {view.retried ? (
          <RetryTitle retried={view.retried} />
        ) : (
          <Ladder ladder={game.ladder} round={view.round} />
        )}
        <BidTotal total={game.bid_total} cards={cards} balance={game.balance} />
        <Trump
          key={view.round}
          trump={game.trump}
          turned={view.turned}
          label={trumpSentence(game.trump, view.turned)}
        />
      </header>
      <Felt {...props} />
      <StatusLine {...props} />
      <div class="controls">{view.seat !== null && <Controls {...props} seat={view.seat} />}</div>
      <div class="own-row">
        <Plate {...props} seat={table.nearSeat} />
        {view.hints && view.seat !== null && (
          <IconButton
            icon="hint"
            label={t("Hint")}
            aria-pressed={turn.hint !== null}
            onClick={() => turn.askForHint()}
          />
        )}
        <LastTrickButton {...props} />
        <IconButton icon="sheet" label={t("Score sheet")} onClick={() => table.openPanel("sheet")} />
        <MenuButton table={table} />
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
    </main>
  );
}

function StatusLine(props: GameProps) {
  const { text, tone = "plain", button } = statusOf(props);
  const isLong = !props.view.guided && text.length + 2 * (button?.label.length ?? 0) > STATUS_LETTERS;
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
    <IconButton icon="undo" label={t("Last trick")} aria-pressed={stage.showsLastTrick} onClick={toggle} />
  );
}

function PassDevice({ table, view }: GameProps) {
  const seat = table.seats.mover?.seat;
  if (typeof seat === "number")
    return <p role="status">{t("Pass the device to {name}.", { name: view.seats[seat].name })}</p>;
  return (
    <p>
      <Icon name="lift" />
      {t("The cards are covered until the next turn.")}
    </p>
  );
}

function Watching({ table, view }: GameProps) {
  if (view.requests.some((request) => request.mine)) return <p>{t("Waiting for the host to answer…")}</p>;
  return (
    <>
      <p>{t("You are watching.")}</p>
      <Button look="small" onClick={() => table.setWatching(false)}>
        {t("Ask for a seat")}
      </Button>
    </>
  );
}
