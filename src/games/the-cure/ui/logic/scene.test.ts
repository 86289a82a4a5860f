import { Match } from '../../../core';
import { scenesOf } from '../../../testing/scenes';
import { theCureRules } from '../../game';
import { legalMoves, ROLES } from '../../rules';
import { applyMove } from './scene';

/** All that the board draws from a scene, but for the dice of the turn. */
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
  players: players.map(({ region, samples }) => ({ region, samples })),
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
  return { match, views };
}

const games = Array.from({ length: 20 }, (_, index) => playOut(index + 1));
const scenes = (batch) =>
  games.flatMap(({ match, views }) => scenesOf(match, views, { applyMove, viewer: 0, batch }));

test.each([1, 4, Infinity])(
  'the scene after a move has the view’s pieces if %d moves arrive at a time',
  (batch) => {
    for (const { scene, view } of scenes(batch)) {
      expect(piecesOf(scene)).toEqual(piecesOf(view));
      if (view.progress === 'acting' && !view.draw && !view.result)
        expect(scene.dice).toEqual(view.dice);
    }
  },
);

test('the games have the rarer kinds of fact', () => {
  const kinds = scenes(1).flatMap(({ facts }) => facts.map(({ type }) => type));
  expect(kinds).toEqual(
    expect.arrayContaining(['cured', 'gave', 'outbreak', 'epidemic', 'event', 'putBack']),
  );
});
