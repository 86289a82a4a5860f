import { Match, readJournal } from '../../../core';
import { theCureRules } from '../../game';
import { legalMoves, ROLES } from '../../rules';
import { sceneAt } from './scene';

const piecesOf = ({
  players,
  track,
  outbreaks,
  regions,
  center,
  cdc,
  bag,
  cured,
  events,
  current,
}) => ({
  ...{ track, outbreaks, regions, center, cdc, bag, cured, events, current },
  pawns: players.map(({ region }) => region),
  samples: players.map(({ samples }) => samples.map(({ color }) => color).sort()),
  locks: players.flatMap(({ samples }) => samples.map(({ lockedBy }) => lockedBy)).sort(),
});

/** Leans toward cures, so that every kind of fact comes up. */
const FAVORITES = ['sample', 'treat', 'giveSamples', 'findCure'];

function playOut(seed) {
  const roles = [0, 2, 3].map((offset) => ROLES[(seed + offset) % ROLES.length]);
  const match = new Match(theCureRules, { seats: 3, seed, setupData: { roles } });
  const views = [match.view(0)];
  while (!match.G.result) {
    const [seat] = match.waitingFor;
    const all = legalMoves(match.G, seat);
    const favorites = all.filter(
      ({ name }) => name === FAVORITES.find((liked) => all.some((move) => move.name === liked)),
    );
    const moves = favorites.length && views.length % 5 ? favorites : all;
    match.play(seat, moves[(seed + 31 * views.length) % moves.length]);
    views.push(match.view(0));
  }
  return { views, facts: readJournal(match.log).map((entry) => entry.facts) };
}

test('winding back the facts of later moves gives the pieces as they stood', () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const { views, facts } = playOut(seed);
    const last = views.at(-1);
    for (const [move, view] of views.slice(0, -1).entries()) {
      const scene = sceneAt(
        last,
        [...last.opening, ...facts.slice(0, move).flat()],
        facts.slice(move).flat(),
      );
      expect(piecesOf(scene)).toEqual(piecesOf(view));
      if (view.progress === 'acting' && !view.draw) expect(scene.dice).toEqual(view.dice);
    }
    for (const { type } of facts.flat()) kinds.add(type);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['cured', 'gave', 'outbreak', 'epidemic', 'event', 'putBack']),
  );
});
