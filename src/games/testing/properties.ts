import { stagesOf } from '../core/moves';
import fc from 'fast-check';
import { parseRecord, replay, writeRecord } from '../../records';
import { Match, seatCountsFor, toAction } from '../core';

const RUNS = { seed: 20261225, numRuns: 12, endOnFailure: true };
const LONGEST_GAME = 3000;

/** Picks a kind of move first, so that 47 charter flights do not drown out one cure. */
function pickMove(moves, dice) {
  const name = dice.pick([...new Set(moves.map((move) => move.name))]);
  return dice.pick(moves.filter((move) => move.name === name));
}

function createDice(numbers) {
  const below = (limit) => numbers.next().value % limit;
  const shuffle = (items) => {
    const rest = [...items];
    return items.map(() => rest.splice(below(rest.length), 1)[0]);
  };
  return { below, shuffle, pick: (items) => items[below(items.length)] };
}

/** Plays at random to the end, calling `visit` before each move. */
function playOut(game, match, dice, visit) {
  for (let count = 0; !match.G.result; count++) {
    expect(count).toBeLessThan(LONGEST_GAME);
    const anyone = dice.below(match.G.players.length);
    const outOfTurn = dice.below(5) === 0 && game.rules.legalMoves(match.view(anyone), anyone);
    const seat = outOfTurn?.length ? anyone : dice.pick(match.waitingFor);
    const move = pickMove(game.rules.legalMoves(match.view(seat), seat), dice);
    visit({ match, seat, move, dice });
    expect(match.play(seat, move)).toBeNull();
  }
}

/** Plays `match` to its end with moves that `seed` decides, calling `visit` before each. */
export function playAtRandom(game, match, seed, visit) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  playOut(game, match, createDice(numbers), visit);
}

const withoutBookkeeping = ({ asides, undoableBy, secret: { undo, ...secret }, ...rest }) => ({
  ...rest,
  secret,
});

/**
 * What must hold in every game. `options` generates a table's `setupData`, to which the games add
 * each of `mixes` in turn, with its `seats` if it has any. `checkParts` asserts that no piece has appeared or gone missing.
 */
export function describeProperties(game, { options, mixes = [{}], checkParts }) {
  const { rules } = game;
  const tables = fc.record({
    seats: fc.integer(rules.seats),
    options,
    seed: fc.noBias(fc.nat()),
    numbers: fc.infiniteStream(fc.noBias(fc.nat())),
  });

  const inRandomGames = (visit, finish = (match) => checkParts(match.G)) => {
    let played = 0;
    fc.assert(
      fc.property(tables, ({ seats: wanted, options, seed, numbers }) => {
        const { seats = wanted, ...mix } = mixes[played++ % mixes.length];
        const setupData = { ...options, ...mix, randomRoles: true };
        const most = seatCountsFor(rules, rules.options.parse(setupData)).at(-1);
        const match = new Match(rules, { seats: Math.min(seats, most), setupData, seed });
        playOut(game, match, createDice(numbers), visit);
        finish(match);
      }),
      RUNS,
    );
  };

  test('the pieces are conserved, and every game ends', () =>
    inRandomGames(
      ({ match }) => checkParts(match.G),
      (match) => {
        checkParts(match.G);
        expect(match.state.ctx.gameover).toEqual(match.G.result);
        expect(match.waitingFor).toEqual([]);
      },
    ));

  test('every awaited seat has a legal move, and boardgame.io agrees on turn and stages', () =>
    inRandomGames(({ match }) => {
      const { G, ctx } = match.state;
      expect(match.waitingFor).not.toEqual([]);
      expect(ctx.currentPlayer).toBe(String(G.current));
      for (const seat of G.players.keys()) {
        const names = new Set(rules.legalMoves(match.view(seat), seat).map(({ name }) => name));
        expect(ctx.activePlayers[seat]).toBe(rules.stageOf(G, seat));
        expect(stagesOf(rules)[ctx.activePlayers[seat]]).toEqual(
          expect.arrayContaining([...names]),
        );
        if (match.waitingFor.includes(seat)) expect(names.size).toBeGreaterThan(0);
      }
    }));

  test('an illegal move changes nothing, even when it goes straight to the reducer', () => {
    const silence = jest.spyOn(console, 'error').mockImplementation(() => {});
    const earlier = [];
    let tried = 0;
    inRandomGames(({ match, move, dice }) => {
      earlier.push(move);
      const [seat, stray] = [dice.below(match.G.players.length), dice.pick(earlier)];
      if (!rules.whyIllegal(match.G, seat, stray)) return;
      const before = JSON.stringify([match.state.G, match.state._stateID]);
      const after = match.reduce(match.state, toAction(seat, stray));
      expect(JSON.stringify([after.G, after._stateID])).toBe(before);
      tried += 1;
    });
    silence.mockRestore();
    expect(tried).toBeGreaterThan(100);
  });

  test('undo restores exactly, and an exported record replays to the same end', () => {
    let undone = 0;
    inRandomGames(
      ({ match, seat, move, dice }) => {
        const trial = new Match(rules, { resume: match.state });
        trial.play(seat, move);
        if (trial.G.undoableBy !== seat || dice.below(2)) return;
        const before = match.G;
        match.play(seat, move);
        expect(match.play(seat, { name: 'undo' })).toBeNull();
        expect(withoutBookkeeping(match.G)).toEqual(withoutBookkeeping(before));
        undone += 1;
      },
      (match) => {
        const file = JSON.parse(JSON.stringify(writeRecord(game, match)));
        expect(file.moves.map(([, name]) => name)).not.toContain('undo');
        const again = replay(parseRecord(file));
        expect(again.refused).toBeNull();
        expect(again.match.G.result).toEqual(match.G.result);
        expect(game.record.write(again.match.G)).toEqual(game.record.write(match.G));
      },
    );
    expect(undone).toBeGreaterThan(50);
  });

  test('a view is the same whatever is hidden from it', () =>
    inRandomGames(({ match, seat, dice }) => {
      for (const viewer of [seat, null]) {
        const view = match.view(viewer);
        const guess = game.imagine(view, {
          shuffle: (_, items) => dice.shuffle(items),
          pick: (_, items) => dice.pick(items),
        });
        checkParts(guess);
        expect(view).not.toHaveProperty('secret');
        expect(view).toMatchObject(rules.viewFor(guess, viewer));
      }
    }));
}
