// The shapes that the server sends, as /openapi.json describes them. No browser loads this file.

/**
 * @typedef {{bonus: number, per_bid: number, per_square: number, zero: number | null, per_took: number,
 *   per_off: number}} Scoring
 * @typedef {{preset: string, pack: string, ladder: string | number[], top: number | null, trump: string,
 *   no_trump: string | number[], hook: boolean, bidding: string, forehead: string, joker: boolean,
 *   sips: boolean, scoring: Scoring}} Rules
 * @typedef {{leader: number, plays: string[], winner: number | null}} Trick
 * @typedef {{cards: number, bids: number[], took: number[], points: number[], totals: number[],
 *   sips: number[] | null}} Result
 * @typedef {{code: string, message: string}} Reason
 * @typedef {{name: string, bot: string | null, away: string | null}} Seat
 * @typedef {{id: number, seat: number, name: string, mine: boolean}} SeatRequest
 * @typedef {{version: number, seat: number, text: string, reaction: string | null}} Notice
 * @typedef {{here: boolean[], host: number, seconds_left: number | null}} Presence
 * @typedef {{code: string, seat: number | null, token: string}} Admitted
 * @typedef {{url: string, qr: string}} Link
 * @typedef {{invitation: Link, seat: Link | null, loopback_only: boolean}} Links
 * @typedef {{rules: Rules, title: string, has_house_rules: boolean, ladder: number[], minutes: number,
 *   made: string, missed: string, clauses: {topic: string, text: string}[]}} Description
 * @typedef {{type: string, id?: string} & Record<string, unknown>} Command
 */

/**
 * @typedef {object} Game
 * @property {number[]} ladder
 * @property {Result[]} sheet
 * @property {string[]} dealt
 * @property {number} cards
 * @property {number} dealer
 * @property {string | null} trump
 * @property {number[]} to_move
 * @property {number | null} bid_total
 * @property {"over" | "under" | "even" | null} balance
 * @property {Trick} trick
 * @property {string | null} led
 * @property {Trick | null} last_trick
 * @property {(string | null)[] | null} seen
 * @property {number[]} took
 * @property {("short" | "exact" | "lost" | null)[]} standings
 * @property {number[]} totals
 * @property {number[]} places
 */

/**
 * @typedef {object} View
 * @property {string} code
 * @property {number} version
 * @property {"lobby" | "bidding" | "playing" | "scored" | "finished"} phase
 * @property {number | null} seat
 * @property {number} round
 * @property {string} turn
 * @property {string[]} hand
 * @property {string | null} turned
 * @property {(number | null)[]} bids
 * @property {string[]} plays
 * @property {{bids: number[], plays: string[]}} legal
 * @property {Record<string, Reason>} why_not
 * @property {Game | null} game
 * @property {Seat[]} seats
 * @property {number} host
 * @property {Rules} rules
 * @property {string} speed
 * @property {number | null} timer
 * @property {boolean} guided
 * @property {boolean} practice
 * @property {number} game_number
 * @property {boolean} hints
 * @property {number[]} hints_taken
 * @property {string | null} advice
 * @property {SeatRequest[]} requests
 * @property {Notice[]} notices
 */

/** @typedef {View & {game: Game}} GameView */

/**
 * @typedef {(number | null)[]} ByPlayer
 * @typedef {{player: number, points: number, reason: string, after_round: number}} Adjustment
 * @typedef {{id: number, text: string, undone: boolean, undoable: boolean}} PadNote
 * @typedef {{cards: number, order: number[], trump: string | null, turns_card: boolean, forehead: boolean,
 *   barred: number[], bids: ByPlayer, balance: Game["balance"], breaks_hook: boolean, scored: boolean,
 *   took: ByPlayer, points: ByPlayer, sips: ByPlayer | null, totals: number[]}} PadRound
 * @typedef {{code: string, version: number, pen: boolean, rules: Rules, packs: number, notes_trump: boolean,
 *   taken_out: string[], names: string[], seating: number[], round: number | null, rounds: PadRound[],
 *   adjustments: Adjustment[], totals: number[], places: number[], notes: PadNote[],
 *   latest: PadNote | null}} PadView
 */

/**
 * @typedef {string | number} Move
 * @typedef {{chances: {move: Move, chance: number}[], best: Move, why: string}} Hint
 * @typedef {{dealer: number, hands: string[][], turned: string | null, trump: string | null, bids: number[],
 *   took: number[], points: number[]}} RoundRecord
 * @typedef {{seat: number, move: Move, winner: number | null}} ReplayMove
 * @typedef {{record: {players: string[], rounds: RoundRecord[], totals: number[]}, ladder: number[],
 *   bots: boolean[], moves: ReplayMove[][]}} Replay
 * @typedef {{round: number, step: number, seat: number, move: Move, best: Move, loss: number,
 *   why: string | null}} Decision
 * @typedef {{name: string, total: number, cards: number, made_of_them: number, mistakes: number,
 *   bids_made: number, bids_too_high: number, bids_too_low: number, tendency: "high" | "low" | null,
 *   costliest: Decision[]}} PlayerReview
 * @typedef {{moves: Decision[], players: PlayerReview[]}} Review
 * @typedef {{done: number, rounds: number, review: Review | null}} ReviewProgress
 */

/**
 * @typedef {{name: string, bot: boolean, total: number, place: number}} Finisher
 * @typedef {{code: string, number: number, kind: "online" | "practice" | "scorepad", at: number,
 *   rounds_played: number, rounds: number, players: Finisher[]}} Summary
 * @typedef {{name: string, games: number, wins: number, bids: number, bids_made: number, ratings: number[],
 *   rating: number}} Member
 * @typedef {{code: string, name: string, members: Member[], games: Summary[],
 *   records: {of: string, value: number, name: string, at: number}[],
 *   recognised: {name: string, person: string}[]}} League
 */

export {};
