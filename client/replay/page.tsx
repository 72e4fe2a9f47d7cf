import { t } from "../shared/i18n";
import { Button, Icon, IconButton } from "../shared/ui/basics";
import { Dialog, Panel } from "../shared/ui/dialog";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { ShareLink } from "../shared/ui/share";
import { HAS_SERVER, pageUrl } from "../shared/venue";
import { Board } from "./board";
import type { ReplayController, ReplayProps } from "./controller";
import { Review } from "./review";

export function ReplayPage({ replay }: { replay: ReplayController }) {
  const { value: game, problem } = replay.game();
  if (!game) return problem ? <Unavailable page={replay} reason={problem} /> : <Loading />;
  const tools = (
    <span class="tools">
      <a
        class="tool"
        href={pageUrl(`/t/${replay.code}`)}
        aria-label={t("Go to the table")}
        title={t("Go to the table")}
      >
        <Icon name="close" />
      </a>
      {HAS_SERVER && (
        <IconButton icon="qr" label={t("Share this game")} onClick={() => replay.openPanel("share")} />
      )}
    </span>
  );
  return (
    <>
      <Frame page={replay} name="replay" tools={tools}>
        {game.moves.length > 0 ? (
          <Tabs replay={replay} game={game} />
        ) : (
          <h1>{t("No round is finished yet.")}</h1>
        )}
      </Frame>
      <Dialog page={replay}>{replay.panel && <SharePanel replay={replay} />}</Dialog>
    </>
  );
}

function Tabs({ replay, game }: ReplayProps) {
  const { round } = replay.position;
  if (!HAS_SERVER) return <Board replay={replay} game={game} />;
  return (
    <>
      <nav class="buttons">
        <Button
          look="small"
          aria-current={round ? undefined : "page"}
          onClick={() => replay.goTo({ round: 0, step: 0 })}
        >
          {t("Review")}
        </Button>
        <Button
          look="small"
          aria-current={round ? "page" : undefined}
          onClick={() => replay.goTo({ round: round || 1 })}
        >
          {t("Replay")}
        </Button>
      </nav>
      {round ? <Board replay={replay} game={game} /> : <Review replay={replay} game={game} />}
    </>
  );
}

function SharePanel({ replay }: { replay: ReplayController }) {
  const { value: links, problem } = replay.links();
  return (
    <Panel page={replay} title={t("Share this game")}>
      <div class="invitation">
        <p>
          {replay.position.round ? t("The link opens at this move.") : t("The link opens at this review.")}{" "}
          {t("Anybody with the link sees every finished round, with all hands face up.")}
        </p>
        <ShareLink link={links?.invitation} label={t("The link to this game")} problem={problem} />
      </div>
    </Panel>
  );
}
