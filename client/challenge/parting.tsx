import type { Move, Standing } from "../shared/api/types";
import { moveName } from "../shared/cards";
import { t, tn } from "../shared/i18n";
import { LinkRow, Problem } from "../shared/ui/basics";
import { MovePicture } from "../shared/ui/card";
import { Panel } from "../shared/ui/dialog";
import { Position } from "../shared/ui/position";
import type { ChallengeProps, Comparison } from "./controller";
import { type Column, columnsOf, ScoreOfDeal } from "./deals";

/** The first position of a deal in which the viewer and somebody else chose differently. */
export function PartingPanel({
  page,
  challenge,
  own,
  comparison,
}: ChallengeProps & { own: Standing; comparison: Comparison }) {
  const { deal, entry } = comparison;
  const { value: parting, problem, isAnswered } = page.parting(challenge, comparison);
  const [mine, ...others] = columnsOf(challenge, own);
  const theirs = others.find((each) => each.entry === entry);
  const cards = tn("{n} card", "{n} cards", challenge.ladder[deal - 1]);
  return (
    <Panel page={page} title={`${t("Round {round}", { round: deal })} · ${cards}`}>
      <Problem text={problem} />
      {isAnswered && !parting && !problem && <p>{t("You both made the same choices in this deal.")}</p>}
      {parting && (
        <Position
          caption={
            parting.bid === null
              ? t("Bids so far: {bids}", { bids: parting.earlier_bids.join(", ") || "–" })
              : t("Took {took}, bid {bid}.", { took: parting.took, bid: parting.bid })
          }
          trump={parting.trump}
          trick={parting.trick.plays}
          winning={parting.winning}
          hand={parting.hand}
        />
      )}
      <div class="parted">
        {[mine, theirs].map(
          (column, n) => column && <Chosen column={column} deal={deal} move={parting?.moves[n]} />,
        )}
      </div>
      {challenge.own && (
        <LinkRow
          href={`/t/${challenge.own.table}/games/${challenge.own.game}#round=${deal}&step=${parting?.step ?? 0}`}
        >
          {t("Replay your round from here")}
        </LinkRow>
      )}
    </Panel>
  );
}

function Chosen({ column, deal, move }: { column: Column; deal: number; move: Move | undefined }) {
  return (
    <div>
      <h3>
        <bdi>{column.name}</bdi>
      </h3>
      {move !== undefined && (
        <span role="img" aria-label={moveName(move)}>
          <MovePicture move={move} />
        </span>
      )}
      <p>
        <ScoreOfDeal {...column.deals[deal - 1]} />
      </p>
    </div>
  );
}
