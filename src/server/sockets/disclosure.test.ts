import fc from 'fast-check';
import { dequal } from 'dequal';
import { klona } from 'klona/json';
import { Match } from '../../games/core';
import { pandemicRules as rules } from '../../games/pandemic/game';
import { isHandCard, isWindow, unseenCards } from '../../games/pandemic/rules';
import { expanded, player } from '../../games/pandemic/testing/scenario';
import { keysFor } from '../matches/credentials';
import { makeMove } from '../matches/moves';
import { sendMatch, sendMove } from './messages';

/** A match on the server's own path for moves and messages, and all that `viewer` is sent. */
function world({ state, log }, viewer) {
  const seats = state.G.players.map((_, id) => ({
    id,
    name: `Name ${id}`,
    credentials: keysFor(`${id}`),
  }));
  const data = { gameName: 'pandemic', started: true, players: { ...seats } };
  const sent = [];
  // Two worlds make their moves at different times.
  const withoutTimes = (key, value) => (key === 'at' && value > 1e12 ? undefined : value);
  const emit = (...message) => sent.push(JSON.stringify(message, withoutTimes));
  const subscriber = {
    matchID: '0123456789abcdef',
    socket: { emit, nsp: { to: () => ({ emit }) } },
    proof: viewer === null ? null : { playerID: `${viewer}`, credentials: `${viewer}` },
  };
  const self = {
    state: klona(state),
    log: log.slice(-10),
    sent,
    sync: () => sendMatch(subscriber, { data, state: self.state, log: self.log, lines: [] }),
    play: (seat, { name, ...args }) =>
      makeMove(matches, { seat, name, args, stateID: self.state._stateID }, data).catch((error) => {
        if (seat !== viewer) throw error;
        emit('refused', error.problem);
      }),
  };
  const matches = {
    store: {
      fetch: async () => self,
      async setState(_, state, entries) {
        self.state = state;
        self.log.push(...entries);
      },
    },
    cluster: {
      publish: async (notification) =>
        sendMove([subscriber], subscriber.matchID, data, notification.state),
    },
  };
  return self;
}

/** The same state, with the cards that `viewer` cannot see in other places. */
function withUntoldMoved(state, viewer, below) {
  const twin = klona(state);
  const { players, secret } = twin.G;
  const inHands = players.flatMap(({ hand, told }, seat) =>
    hand.flatMap((card, index) => (seat === viewer || told.includes(card) ? [] : [[hand, index]])),
  );
  // The next draw stays, since it may go to the viewer.
  const inDeck = secret.playerDeck.flatMap((card, index) =>
    index < 2 || !isHandCard(card) ? [] : [[secret.playerDeck, index]],
  );
  const leftOut = unseenCards(twin.G).filter((card) => !secret.playerDeck.includes(card));
  const inBox = leftOut.map((_, index) => [leftOut, index]);
  const places = below(4) === 0 ? [...inHands, ...inDeck, ...inBox] : inHands;
  const cards = places.map(([pile, index]) => pile[index]);
  for (const [pile, index] of places) [pile[index]] = cards.splice(below(cards.length), 1);
  return twin;
}

/** Where the game has stopped, which is all that the others may learn of a window. */
const pauseOf = ({ state: { G } }) => [G.turn, G.step, G.epidemics, G.infectionsDone];

function nextMoves(worlds, viewer, below) {
  const [{ G }, twin] = worlds.map(({ state }) => state);
  if (isWindow(G.step)) {
    const [known] = rules.viewFor(G, viewer).waitingFor;
    return [G, twin.G].map(({ waitingFor }) => [known ?? waitingFor[0], { name: 'pass' }]);
  }
  const [seat] = G.waitingFor;
  const moves = rules
    .legalMoves(rules.viewFor(G, seat), seat)
    .filter((move) => !rules.whyIllegal(twin.G, seat, move));
  // Events stay in hand for the windows, and the pawns stay together for `take`.
  const names = ['endActions', 'discard', 'accept', 'decline', 'give', 'tell'];
  const chosen = moves.filter(({ name }) => names.includes(name));
  const wanted = below(3) > 0 && chosen.find(({ name }) => name === 'endActions');
  const move = wanted || chosen[below(chosen.length)];
  return move && worlds.map(() => [seat, move]);
}

/** Moves that the viewer might try in order to learn something. */
const probesOf = ({ state: { G } }) => [
  // The Researcher, in seat 0, may be asked for any city.
  ...G.players[0].hand.map((card) => ({ name: 'take', card, from: 0 })),
  ...G.players[0].hand.map((card) => ({ name: 'consult', card, from: 0 })),
  { name: 'take', card: 'atlanta', from: 1 },
  { name: 'drive', to: 'lima' },
];

const TABLES = [
  {
    name: 'the base game',
    runs: 20,
    roles: ['researcher', 'medic', 'scientist', 'dispatcher'],
    meets: ['otherHolder', 'insideEpidemic', 'guesses'],
  },
  {
    name: 'every expansion',
    runs: 8,
    roles: ['researcher', 'epidemiologist', 'troubleshooter', 'archivist', 'generalist'],
    options: { brink: true, strain: true, mutation: true },
    meets: ['otherHolder', 'guesses'],
  },
];

test.each(TABLES)('what a viewer is sent does not tell where cards are: $name', async (table) => {
  const seen = { otherHolder: 0, insideEpidemic: 0, guesses: 0 };
  const tables = fc.record({
    seats: fc.integer({ min: table.roles.length - 1, max: table.roles.length }),
    consent: fc.noBias(fc.constantFrom('ask', 'assume')),
    seed: fc.noBias(fc.nat()),
    numbers: fc.infiniteStream(fc.noBias(fc.nat())),
  });

  /** Plays up to a turn in both worlds, for as long as they pause in the same places. */
  async function compare(real, viewer, below) {
    const twin = { ...real, state: withUntoldMoved(real.state, viewer, below) };
    const worlds = [world(real, viewer), world(twin, viewer)];
    const { turn } = real.state.G;
    while (dequal(...worlds.map(pauseOf))) {
      const [{ G }, other] = worlds.map(({ state }) => state);
      for (const each of worlds) each.sync();
      expect(worlds[1].sent.splice(0)).toEqual(worlds[0].sent.splice(0));
      if (G.result || G.turn > turn) break;

      if (!dequal(G.waitingFor, other.G.waitingFor)) {
        seen[G.step === 'intensify' ? 'insideEpidemic' : 'otherHolder'] += 1;
      }
      if (viewer !== null) {
        const probes = probesOf(worlds[0]);
        const probe = probes[below(probes.length)];
        const trials = worlds.map(({ state }) => world({ state, log: [] }, viewer));
        for (const trial of trials) await trial.play(viewer, probe);
        expect(trials[1].sent).toEqual(trials[0].sent);
        const [isLegal, isLegalToo] = [G, other.G].map(
          (it) => !rules.whyIllegal(it, viewer, probe),
        );
        if (isLegal !== isLegalToo) seen.guesses += 1;
      }
      const moves = nextMoves(worlds, viewer, below);
      if (!moves) break;
      for (const [index, each] of worlds.entries()) await each.play(...moves[index]);
    }
    return worlds[0];
  }

  await fc.assert(
    fc.asyncProperty(tables, async ({ seats, consent, seed, numbers }) => {
      const below = (limit) => numbers.next().value % limit;
      const roles = table.roles.slice(0, seats);
      const setupData = { roles, consent, epidemics: 6, ...table.options };
      let real = new Match(rules, { seats, setupData, seed });
      while (!real.state.G.result) {
        const viewer = [null, real.state.G.current, below(seats)][below(3)];
        real = world(await compare(real, viewer, below), null);
        while (!['actions', 'over'].includes(real.state.G.step)) {
          await real.play(...nextMoves([real, real], null, below)[0]);
        }
      }
    }),
    { seed: 20261229, numRuns: table.runs, endOnFailure: true },
  );
  for (const kind of table.meets) expect(seen[kind]).toBeGreaterThanOrEqual(3);
});

test.each([0, null])(
  'the pause after a cure does not tell %s who holds the vaccine',
  async (viewer) => {
    const cards = ['paris', 'essen', 'milan', 'madrid'];
    async function sentIfHeldBy(holder) {
      const handOf = (seat) => [seat === holder ? 'rapid-vaccine-deployment' : 'lima'];
      const match = expanded({
        rules: { openHands: false },
        players: [
          player('scientist', cards),
          player('medic', handOf(1)),
          player('archivist', handOf(2)),
        ],
        cubes: { london: { blue: 1 } },
      });
      const table = world(match, viewer);
      await table.play(0, { name: 'cure', color: 'blue', cards });
      expect(table.state.G).toMatchObject({ step: 'afterCure', waitingFor: [holder] });
      table.sync();
      if (viewer === 0) await table.play(0, { name: 'endActions' });
      await table.play(holder, { name: 'pass' });
      table.sync();
      return table.sent;
    }
    expect(await sentIfHeldBy(1)).toEqual(await sentIfHeldBy(2));
  },
);
