// The parts of the top bar: the place on the ladder, the bids against the tricks, and trump.

import type { ComponentChildren } from "preact";
import type { Game } from "../api/types";
import { t, tn } from "../i18n";
import { range } from "../numbers";
import { classes, Icon, Spoken } from "./basics";
import { Card, Pip } from "./card";

const FLOORS_EACH_SIDE = 5;
const BALANCES = { over: t("over-bid"), under: t("under-bid"), even: t("even") };

export function Ladder({ ladder, round }: { ladder: number[]; round: number }) {
  const at = round - 1;
  const direction = Math.sign((ladder[at + 1] ?? ladder[at]) - ladder[at]);
  const floors = range(2 * FLOORS_EACH_SIDE + 1).map((n) => at + n - FLOORS_EACH_SIDE);
  return (
    <div class="ladder">
      <div key={round} class={classes("floors", round > 1 && "arriving")} aria-hidden="true">
        {floors.map((floor) => (
          <span key={floor} class={classes(`floor off-${Math.abs(floor - at)}`, !ladder[floor] && "none")}>
            {ladder[floor]}
          </span>
        ))}
      </div>
      <h1>
        {t("Round {round} of {rounds}", { round, rounds: ladder.length })}
        <Spoken>, {tn("{n} card", "{n} cards", ladder[at])}</Spoken>
        {direction !== 0 && <Icon name={direction > 0 ? "up" : "down"} />}
      </h1>
    </div>
  );
}

/** `total` is null while the bids are sealed. */
export function BidTotal(props: { total: number | null; cards: number; balance: Game["balance"] }) {
  const { total, cards, balance } = props;
  const unfinished = total === null ? t("sealed") : t("so far");
  return (
    <p class={classes("chip", balance)} data-bid-total={total ?? ""}>
      <span>
        <small>{t("BID")}</small> <b>{`${total ?? "?"}/${cards}`}</b>
      </span>{" "}
      <em>{balance ? BALANCES[balance] : unfinished}</em>
    </p>
  );
}

export function Trump({
  trump,
  turned,
  label,
  holder,
}: {
  trump: string | null;
  turned: string | null;
  label: string;
  /** The mark of whoever keeps the turned card, when it lies on no pack. */
  holder?: ComponentChildren;
}) {
  return (
    <div class="trump" data-trump={trump ?? ""} role="img" aria-label={label}>
      <span class="caption">{trump ? t("trump") : t("no trump")}</span>
      {turned && (
        <span class={holder ? "in-a-hand" : "on-the-pack"}>
          <Card card={turned} />
          {holder}
        </span>
      )}
      {!turned && trump && (
        <span class={`card fixed suit-${trump}`}>
          <Pip icon={trump} />
        </span>
      )}
    </div>
  );
}
