// Classic Elevator on boardgame.io, with its undo history off and its games in memory.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/**
 * @typedef {{round: number, hands: string[][], turned: string, bids: (number | null)[], took: number[],
 *   plays: string[], leader: number, mover: number, totals: number[], sheet: object[]}} State
 * @typedef {{Shuffle: (cards: string[]) => string[]}} Chance
 */

const RANKS = "23456789TJQKA";
const PACK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const LADDER = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const SEATS = [0, 1, 2, 3];

/**
 * @param {number} round
 * @param {Chance} random
 */
function deal(round, random) {
  const cards = random.Shuffle(PACK);
  return {
    round,
    hands: SEATS.map(() => cards.splice(0, LADDER[round])),
    turned: cards[0],
    bids: SEATS.map(() => null),
    took: SEATS.map(() => 0),
    plays: [],
    leader: round % 4,
    mover: round % 4,
  };
}

/** @param {State} G */
function legal({ round, bids, hands, mover, plays }) {
  if (bids.includes(null)) {
    const last = bids.filter((bid) => bid === null).length === 1;
    const barred = last ? bids.reduce((left, bid) => left - bid, LADDER[round]) : -1;
    return [...Array(LADDER[round] + 1).keys()].filter((bid) => bid !== barred);
  }
  const led = plays[plays.length - (plays.length % 4)]?.[1];
  const following = hands[mover].filter((card) => card[1] === led);
  return following.length > 0 ? following : hands[mover];
}

/**
 * @param {State} G
 * @param {Chance} random
 */
function endTrick(G, random) {
  const trick = G.plays.slice(-4);
  const worth = trick.map(
    ([rank, suit]) => RANKS.indexOf(rank) + (suit === G.turned[1] ? 40 : suit === trick[0][1] ? 20 : 0),
  );
  G.leader = (G.leader + worth.indexOf(Math.max(...worth))) % 4;
  G.mover = G.leader;
  G.took[G.leader]++;
  if (G.hands[0].length > 0) return;
  const points = SEATS.map((seat) => (G.bids[seat] === G.took[seat] ? 10 + G.took[seat] : 0));
  G.totals = G.totals.map((total, seat) => total + points[seat]);
  G.sheet.push({ cards: LADDER[G.round], bids: G.bids, took: G.took, points, totals: G.totals });
  if (G.sheet.length < LADDER.length) Object.assign(G, deal(G.round + 1, random));
}

/**
 * @param {{G: State, random: Chance}} context
 * @param {string | number} chosen
 */
function move({ G, random }, chosen) {
  if (!legal(G).includes(chosen)) return INVALID_MOVE;
  const seat = G.mover;
  G.mover = (seat + 1) % 4;
  if (typeof chosen === "number") {
    G.bids[seat] = chosen;
  } else {
    G.hands[seat].splice(G.hands[seat].indexOf(chosen), 1);
    if (G.plays.push(chosen) % 4 === 0) endTrick(G, random);
  }
}

const game = {
  name: "elevator",
  disableUndo: true,
  setup: (/** @type {{random: Chance}} */ { random }) => ({
    ...deal(0, random),
    totals: [0, 0, 0, 0],
    sheet: [],
  }),
  moves: { move },
  turn: { maxMoves: 1, order: { first: () => 0, next: (/** @type {{G: State}} */ { G }) => G.mover } },
  playerView: (/** @type {{G: State, playerID: string}} */ { G, playerID }) => {
    const { hands, ...shared } = G;
    return { ...shared, hand: hands[playerID], legal: G.mover === Number(playerID) ? legal(G) : [] };
  },
};

// Its own `run` would listen on every interface.
const server = Server({ games: [game], origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]), () => console.log("ready"));
