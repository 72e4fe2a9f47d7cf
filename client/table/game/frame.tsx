import type { ComponentChildren } from "preact";
import { trumpSentence } from "../../shared/cards";
import { DealerBadge } from "../../shared/felt/felt";
import { type Children, classes } from "../../shared/ui/basics";
import { BidTotal, Trump } from "../../shared/ui/top_bar";
import type { FeltProps } from "./props";

// On a narrow screen, more cards or bids than these take two rows.
const CARDS_IN_A_ROW = { usual: 10, largePrint: 7 };
const BIDS_IN_A_ROW = 8;
// `wide.css` has the same condition.
export const WIDE = "(min-width: 900px) and (min-height: 560px) and (orientation: landscape)";

interface FrameProps extends FeltProps, Children {
  /** Further class names. */
  look: string | undefined;
  title: ComponentChildren;
  /** Whether the felt has room for the pack, and so for the turned card. */
  hasPack: boolean;
}

/** The screen's zones, and its top bar. */
export function GameFrame({ table, view, look, title, hasPack, children }: FrameProps) {
  const { game } = view;
  const { cards } = game;
  return (
    <main
      class={classes(
        "game",
        cards > CARDS_IN_A_ROW[table.storage.get("largePrint") ? "largePrint" : "usual"] && "many-cards",
        cards >= BIDS_IN_A_ROW && "many-bids",
        look,
      )}
      style={{
        "--players": view.seats.length,
        "--cards": cards,
        "--half-cards": Math.ceil(cards / 2),
        "--half-bids": Math.ceil((cards + 1) / 2),
      }}
      data-phase={view.phase}
    >
      <header class="top-bar dark">
        {title}
        <BidTotal total={game.bid_total} cards={cards} balance={game.balance} />
        <Trump
          key={view.round}
          trump={game.trump}
          turned={hasPack && game.undealt > 0 ? null : view.turned}
          label={trumpSentence(game.trump, view.turned, game.undealt)}
          holder={game.undealt === 0 && <DealerBadge />}
        />
      </header>
      {children}
    </main>
  );
}
