// What a player had in front of them when they made a move.
import { trumpSentence } from "../cards";
import { TrickCard } from "../felt/felt";
import { t } from "../i18n";
import { Help } from "./basics";
import { OpenHand } from "./open_hand";
import { Trump } from "./top_bar";

interface PositionProps {
  /** The bids so far, or how the player's own bid stands. */
  caption: string;
  trump: string | null;
  trick: string[];
  /** Which card of the trick is winning it, from 0. */
  winning: number | null;
  hand: (string | null)[];
}

export function Position({ caption, trump, trick, winning, hand }: PositionProps) {
  return (
    <div class="position dark">
      <header>
        <Help>{caption}</Help>
        <Trump trump={trump} turned={null} label={trumpSentence(trump)} />
      </header>
      {trick.length > 0 && (
        <div class="so-far" role="group" aria-label={t("The trick")}>
          {trick.map((play, n) => (
            <TrickCard play={play} isWinning={n === winning} isLed={n === 0} />
          ))}
        </div>
      )}
      <OpenHand cards={hand} better="" />
    </div>
  );
}
