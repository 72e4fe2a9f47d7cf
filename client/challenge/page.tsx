import type { Challenge, Standing } from "../shared/api/types";
import { formatDate, formatPoints, t, tn } from "../shared/i18n";
import { RulesInWords } from "../shared/rules/presets";
import { today } from "../shared/today";
import { Button, Help, LinkRow, Section } from "../shared/ui/basics";
import { Dialog } from "../shared/ui/dialog";
import { TextForm } from "../shared/ui/forms";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { Ranked } from "../shared/ui/ranked";
import { LoopbackNote, ShareLink } from "../shared/ui/share";
import type { ChallengeController, ChallengeProps } from "./controller";
import { DealByDeal } from "./deals";
import { PartingPanel } from "./parting";
import { SharedResult } from "./result";
import { Week } from "./week";

export function ChallengePage({ page }: { page: ChallengeController }) {
  const { value: challenge, problem } = page.challenge();
  if (!challenge) return problem ? <Unavailable page={page} reason={problem} /> : <Loading />;
  const props = { page, challenge };
  const own = challenge.standings.find(({ entry }) => entry === challenge.own?.entry);
  const hasOthers = challenge.standings.some((each) => each !== own);
  const isStillToShare = !challenge.day && !hasOthers;
  return (
    <>
      <Frame page={page} name="challenge">
        <h1>{titleOf(challenge)}</h1>
        <Deals challenge={challenge} own={own} />
        {!own?.finished && <Entering {...props} own={own} />}
        {(hasOthers || (own && !challenge.day)) && <Standings challenge={challenge} />}
        {isStillToShare && <Invitation {...props} />}
        {own?.finished && <DealByDeal {...props} own={own} />}
        {own?.finished && <SharedResult {...props} own={own} />}
        {challenge.day && <Week page={page} shown={challenge.day} />}
        {!challenge.day && !isStillToShare && <Invitation {...props} />}
        <div class="panel rows">
          {own?.finished && challenge.own && (
            <LinkRow
              href={`/t/${challenge.own.table}/games/${challenge.own.game}#player=${challenge.bots.indexOf(null)}`}
              note={t("Was it the cards, or you?")}
            >
              {t("Review and replay")}
            </LinkRow>
          )}
          <LinkRow href="/c" note={t("The same cards for everybody, whenever they like")}>
            {t("Set a challenge")}
          </LinkRow>
        </div>
      </Frame>
      <Dialog page={page}>
        {page.panel && own && <PartingPanel {...props} own={own} comparison={page.panel} />}
      </Dialog>
    </>
  );
}

function titleOf({ day }: Challenge) {
  if (!day) return t("A challenge");
  return day === today() ? t("Today’s challenge") : t("The challenge of {day}", { day: formatDate(day) });
}

/** The hand sizes, as the floors that the lift will stop at. Those that were made are lit. */
function Deals({ challenge: { ladder, bots }, own }: { challenge: Challenge; own?: Standing }) {
  const floor = (deal: number) => {
    const score = own?.deals?.[deal];
    return score && (score.bid === score.took ? "made" : "missed");
  };
  const sizes = [tn("{n} deal", "{n} deals", ladder.length), tn("{n} player", "{n} players", bots.length)];
  return (
    <div class="deals plaque dark">
      <div aria-hidden="true">
        {ladder.map((cards, deal) => (
          <span class={floor(deal)}>{cards}</span>
        ))}
      </div>
      {own?.finished ? (
        <b class="score">{t("{points} pts", { points: formatPoints(own.points) })}</b>
      ) : (
        <p>{sizes.join(" · ")}</p>
      )}
    </div>
  );
}

function Entering({ page, challenge, own }: ChallengeProps & { own?: Standing }) {
  const table = challenge.own?.table;
  if (table && !own)
    return <p class="lead">{t("You have entered, and that game has since been deleted.")}</p>;
  if (table) {
    return (
      <Button look="primary" data-action="enter" onClick={() => page.goOn(challenge, table)}>
        {t("Go on with your game")}
      </Button>
    );
  }
  const name = page.storage.get("name");
  const isShown = !challenge.day || Object.keys(page.storage.get("groups")).length > 0;
  return (
    <>
      <p class="lead">
        {t("Everybody gets the same cards, against the same bots. You have one try, and no hints.")}
      </p>
      {!challenge.day && <RulesLine page={page} challenge={challenge} />}
      {!challenge.day || (isShown && !name) ? (
        <TextForm
          label={t("Your name")}
          action={t("Play")}
          defaultValue={name}
          autocomplete="given-name"
          onSubmit={(typed) => page.enter(challenge, typed)}
        />
      ) : (
        <Button look="primary" data-action="enter" onClick={() => page.enter(challenge)}>
          {t("Play")}
        </Button>
      )}
    </>
  );
}

function RulesLine({ page, challenge: { rules, bots } }: ChallengeProps) {
  const description = page.rulebook.describe(rules, { players: bots.length }).value;
  return (
    <details class="panel">
      <summary>{t("Rules")}</summary>
      {description && <RulesInWords description={description} players={bots.length} />}
    </details>
  );
}

function Standings({ challenge: { standings, own, day, ladder } }: { challenge: Challenge }) {
  return (
    <Section title={day ? t("In your groups") : t("Standings")}>
      <ol class="places">
        {standings.map(
          ({ entry, name, place, points, finished, deals_played: played, had_help: hadHelp, face }) => (
            <Ranked
              key={entry}
              name={name}
              face={face}
              place={place}
              score={formatPoints(points)}
              isOwn={entry === own?.entry}
            >
              {!finished && (
                <small>{t("Round {round} of {rounds}", { round: played + 1, rounds: ladder.length })}</small>
              )}
              {hadHelp && <small>{t("Played with help")}</small>}
            </Ranked>
          ),
        )}
      </ol>
    </Section>
  );
}

function Invitation({ page, challenge }: ChallengeProps) {
  const { value: links, problem } = page.links(challenge);
  return (
    <Section title={t("Invite somebody")}>
      <div class="invitation">
        <Help>{t("Send this link. Nobody sees a card or a move until they have finished.")}</Help>
        <ShareLink link={links?.invitation} label={t("The link to this challenge")} problem={problem} />
        <LoopbackNote page={page} links={links} />
      </div>
    </Section>
  );
}
