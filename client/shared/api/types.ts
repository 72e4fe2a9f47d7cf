// Short names for the types that `make lint` generates from the server's OpenAPI document.
// They are found by route, so renaming a schema in Python does not touch this file.

import type { paths } from "../../generated/openapi";

type Json<T> = T extends { content: { "application/json": infer Content } } ? Content : never;
type Reply<Operation> = Operation extends { responses: { 200: infer Ok } } ? Json<Ok> : never;
type Get<Route extends keyof paths> = Reply<paths[Route]["get"]>;
type Post<Route extends keyof paths> = Reply<paths[Route]["post"]>;
type Body<Route extends keyof paths> = paths[Route]["post"] extends { requestBody: infer B }
  ? Json<B>
  : never;
type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;
type SeenOptional<Command> = Command extends { seen: unknown }
  ? Omit<Command, "seen"> & { seen?: number }
  : Command;

export type WithId<Command> = Command & { id: string };

/** A setting has a default, which makes it optional in the document, but a view always has it. */
export type TableView = Required<Get<"/api/tables/{code}">>;
export type TableCommand = WithoutId<Body<"/api/tables/{code}/commands">>;
export type Game = NonNullable<TableView["game"]>;
export type GameView = TableView & { game: Game };
export type Trick = Game["trick"];
export type Notice = TableView["notices"][number];
export type Reaction = NonNullable<Notice["reaction"]>;
export type Reason = TableView["why_not"][string];
export type Face = Extract<TableCommand, { type: "set_face" }>["face"];
export type Result = Game["sheet"][number];
export type ChatMessage = Get<"/api/tables/{code}/chat">[number];
export type PushKey = Get<"/api/push-key">;
export type Score = Get<"/api/tables/{code}/par">;
export type Presence = Get<"/api/tables/{code}/presence">;
export type OpenedGame = Post<"/api/records">;
export type SeatGrant = Post<"/api/tables">;
export type Links = Get<"/api/tables/{code}/links">;
export type Hint = Post<"/api/tables/{code}/hints">;
export type Move = Hint["best"];

export type Rules = TableView["rules"];
/** Rules as they are asked for: a preset's name, or house rules laid over a preset. */
export type RulesSource = string | { preset: string; [rule: string]: unknown };
export type RulesDescription = Post<"/api/descriptions">;
export type HouseRuleField = Get<"/api/house-rules">[number];

export type PadView = Get<"/api/pads/{code}">;
/** `seen` is added as a command is written. */
export type PadCommand = SeenOptional<WithoutId<Body<"/api/pads/{code}/commands">>>;
export type PadRound = PadView["rounds"][number];
export type PadNote = PadView["notes"][number];
export type PadGrant = Post<"/api/pads">;
export type SheetPreview = Required<Post<"/api/pads/previews">>;
export type SheetAdjustment = SheetPreview["adjustments"][number];
export type SheetColumn = SheetPreview["columns"][number];

export type Replay = Get<"/api/tables/{code}/games/{number}">;
export type ReviewProgress = Post<"/api/tables/{code}/games/{number}/review">;
export type PlayerReview = NonNullable<ReviewProgress["review"]>["players"][number];
export type Decision = PlayerReview["costliest"][number];

export type GameSummary = Get<"/api/games">[number];
export type Group = Get<"/api/groups/{code}">;
export type GroupCommand = WithoutId<Body<"/api/groups/{code}/commands">>;
export type RegularGame = Get<"/api/groups/{code}/standing-game">;
export type OpenGame = NonNullable<RegularGame["open"]>;
export type NewGroupGame = Body<"/api/groups/{code}/games">;
export type StartedGame = Post<"/api/groups/{code}/games">;
export type GroupGrant = Post<"/api/groups">;
export type Role = Group["role"];
export type Season = Group["season"];

export type Tournament = Get<"/api/tournaments/{code}">;
export type TournamentCommand = WithoutId<Body<"/api/tournaments/{code}/commands">>;
export type TournamentTable = Tournament["stages"][number][number];
export type TournamentStanding = Tournament["standings"][number];
export type TournamentGrant = Post<"/api/groups/{code}/tournaments">;

export type Challenge = Get<"/api/challenges/{code}">;
export type ChallengeGrant = Post<"/api/challenges">;
export type Standing = Challenge["standings"][number];
export type Parting = Get<"/api/challenges/{code}/partings">;
export type Theme = Get<"/api/puzzles">[number];
export type Puzzle = Get<"/api/puzzles/{theme}/{difficulty}/{number}">;
export type Verdict = Post<"/api/puzzles/{theme}/{difficulty}/{number}/answers">;
export type Progress = Post<"/api/progress">;
export type PastMove = Progress["mistakes"][number];

export type Kept = Post<"/api/me">;
export type Stamp = NonNullable<Kept["stamp"]>;
export type PersonalLink = Get<"/api/me/links">;
export type PersonOutline = Post<"/api/me/previews">;

export type Hosting = Get<"/api/hosting">;
export type HostingWish = Partial<Body<"/api/hosting">>;
export type SavedBackup = Post<"/api/hosting/backups">;

/** What the server sends on a live connection, which OpenAPI cannot describe. */
export type LiveMessage<View> =
  | { type: "view"; view: View }
  | { type: "presence"; presence: Presence | null }
  | { type: "ack"; id: string }
  | ({ type: "refused"; id: string | null } & Reason);
