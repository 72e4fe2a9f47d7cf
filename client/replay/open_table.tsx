// The table, with every hand face up.

import type { Decision } from "../shared/api/types";
import { DealerBadge, Felt, SHAPES, TrickCard, useFeltLayout } from "../shared/felt/felt";
import { formatGain, t } from "../shared/i18n";
import { classes } from "../shared/ui/basics";
import { OpenHand } from "../shared/ui/open_hand";
import { Portrait } from "../shared/ui/portrait";
import type { Moment } from "./moment";

// In letters, as `.held` draws them: a card, and how much of it shows under the next in each direction.
const CARD = { width: 3, height: 4.2, across: 1.5, down: 2.7 };

interface Props {
  moment: Moment;
  faces: string[];
  nearSeat: number;
  decision: Decision | undefined;
}

export function OpenTable(props: Props) {
  const { moment, nearSeat } = props;
  const shapes = [1, 2, 3, 4].map((rows) => shapeOf(moment.hands[0].length, rows));
  const layout = useFeltLayout({ players: moment.players, showsNear: true, shapes });
  return (
    <Felt
      layout={layout}
      nearSeat={nearSeat}
      player={(seat) => <Player {...props} seat={seat} />}
      spot={(seat) => <Spot moment={moment} seat={seat} />}
    />
  );
}

function shapeOf(cards: number, rows: number) {
  const width = Math.max(SHAPES.low.width, CARD.width + CARD.across * (Math.ceil(cards / rows) - 1) + 0.1);
  const inARow = Math.floor((width - CARD.width) / CARD.across) + 1;
  const height = SHAPES.low.height + 0.3 + CARD.height + CARD.down * (Math.ceil(cards / inARow) - 1);
  return { name: SHAPES.low.name, width, height };
}

function Player({ moment, faces, decision, seat }: Props & { seat: number }) {
  const [name, bid, took] = [moment.nameOf(seat), moment.bidOf(seat) ?? "–", moment.tookBy(seat)];
  return (
    <div class="player" data-player={seat}>
      <div class={classes("plate", moment.moves.at(-1)?.seat === seat && "moving")}>
        <bdi class="name" title={name} style={{ "--letters": name.length }}>
          {name}
        </bdi>
        <span class="figures">
          <b data-tally="" title={t("Took {took}, bid {bid}.", { took, bid })}>{`${took}/${bid}`}</b>
          {moment.isOver && <b class="gain">{formatGain(moment.deal.points[seat])}</b>}
        </span>
      </div>
      <span class="head">
        <Portrait face={faces[seat]} />
        {seat === moment.deal.dealer && <DealerBadge />}
      </span>
      <OpenHand
        cards={moment.handOf(seat)}
        better={decision?.loss && decision.seat === seat ? String(decision.best) : ""}
      />
    </div>
  );
}

function Spot({ moment, seat }: { moment: Moment; seat: number }) {
  const { trick } = moment;
  const [bid, play] = [moment.bidOf(seat), trick.find((each) => each.seat === seat)?.move];
  if (play === undefined)
    return trick.length === 0 && bid !== undefined ? <span class="bid-made">{bid}</span> : null;
  return (
    <TrickCard play={String(play)} isWinning={trick.at(-1)?.winner === seat} isLed={trick[0].seat === seat} />
  );
}
