import type { Decision, Replay } from "../shared/api/types";
import { t } from "../shared/i18n";
import { Position } from "../shared/ui/position";
import { Moment } from "./moment";

export function PositionBefore({
  game,
  decision: { round, step, seat },
}: {
  game: Replay;
  decision: Decision;
}) {
  const moment = new Moment(game, round, step);
  const trick = moment.trick.length < moment.players ? moment.trick : [];
  const bid = moment.bidOf(seat);
  const earlierBids = moment.moves.map(({ by, move }) => t("{name}: bid {bid}.", { name: by, bid: move }));
  return (
    <Position
      caption={
        bid === undefined
          ? earlierBids.join(" ")
          : t("Took {took}, bid {bid}.", { took: moment.tookBy(seat), bid })
      }
      trump={moment.deal.trump}
      trick={trick.map(({ move }) => String(move))}
      winning={trick.findIndex((each) => each.seat === trick.at(-1)?.winner)}
      hand={moment.handOf(seat).filter(Boolean)}
    />
  );
}
