import type { Move } from "../api/types";
import { HIDDEN, JOKER, namedSuit } from "../cards";
import { t } from "../i18n";
import { Icon } from "./basics";

// Translators: the corner letters of the jack, queen, king and ace, in that order.
const LETTERS = t("J Q K A").split(" ");

export function SuitIcon({ suit }: { suit: string }) {
  return (
    <span class={`suit-${suit}`}>
      <Icon name={suit} />
    </span>
  );
}

export function Pip({ icon }: { icon: string }) {
  return (
    <span class="pip">
      <Icon name={icon} />
    </span>
  );
}

/** A card's picture, 1em wide. Screen readers skip it, so whatever shows it must also say its name. */
export function Card({ card }: { card: string }) {
  if (card === HIDDEN) {
    return (
      <span class="card back" aria-hidden="true">
        <Icon name="lift" />
      </span>
    );
  }
  if (card.startsWith(JOKER)) {
    const named = namedSuit(card);
    return (
      <span class="card joker" aria-hidden="true">
        <span class="index">
          <Icon name="star" />
          {named && <SuitIcon suit={named} />}
        </span>
        <Pip icon="joker" />
      </span>
    );
  }
  const [rank, suit] = card;
  return (
    <span class={`card suit-${suit} rank-${rank}`} aria-hidden="true">
      <span class="index">
        <b>{rank === "T" ? "10" : (LETTERS["JQKA".indexOf(rank)] ?? rank)}</b>
        <Icon name={suit} />
      </span>
      {"JQK".includes(rank) && (
        <span class="crown">
          <Icon name={rank} />
        </span>
      )}
      <Pip icon={suit} />
    </span>
  );
}

export function MovePicture({ move }: { move: Move }) {
  return typeof move === "number" ? <span class="bid-lamp">{move}</span> : <Card card={move} />;
}
