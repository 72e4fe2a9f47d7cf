import type { Tournament, TournamentStanding } from "../shared/api/types";
import { formatPercent, t } from "../shared/i18n";
import { Help } from "../shared/ui/basics";
import { Podium } from "../shared/ui/podium";
import { Ranked } from "../shared/ui/ranked";
import type { TournamentProps } from "./controller";
import { tablesInPlay } from "./words";

export function hasResults({ standings }: Tournament) {
  return standings.some(({ stages }) => stages.some(Boolean));
}

export function Winners({ night }: { night: Tournament }) {
  if (night.winners.length === 0) return null;
  const finishers = night.standings.map((each) => ({
    ...each,
    total: night.final ? undefined : each.points,
  }));
  return <Podium finishers={finishers} />;
}

export function Standings({ page, night }: TournamentProps) {
  const isLive = tablesInPlay(night).some(({ state }) => state === "playing");
  return (
    <>
      {hasResults(night) ? (
        <ol class="panel places">
          {night.standings.map((each) => (
            <Ranked key={each.name} {...each} score={each.points} isOwn={each === page.ownEntrant}>
              <Workings night={night} standing={each} />
            </Ranked>
          ))}
        </ol>
      ) : (
        <p class="lead">{t("The standings appear with the first round that is scored.")}</p>
      )}
      <Help>
        {night.how_ranked} {isLive && t("A table that is still playing counts as it stands.")}
      </Help>
    </>
  );
}

function Workings({ night, standing }: { night: Tournament; standing: TournamentStanding }) {
  const { stages, bids, bids_made: made, present } = standing;
  const played = stages.slice(0, Math.min(night.stage ?? stages.length, night.stage_count));
  const parts = [
    played.length > 1 && played.map((earned) => earned?.points ?? 0).join(" + "),
    bids > 0 && t("{share} of bids made", { share: formatPercent(made / bids) }),
    !present && t("Has left"),
  ];
  const final = stages[night.stage_count];
  return (
    <>
      {final && <small class="in-final">{t("Place {place} in the final", { place: final.place })}</small>}
      <small>{parts.filter(Boolean).join(" · ")}</small>
    </>
  );
}
