import { pandemic } from '../..';
import { Match, readJournal } from '../../../core';
import { playAtRandom } from '../../../testing/properties';
import { scenesOf } from '../../../testing/scenes';
import { eventsInForce, handSize, playerCardsLeft } from '../../rules';
import { player, scenario } from '../../testing/scenario';
import { applyMove } from './scene';

/** All that the board draws from a scene, but for the cards in the hands. */
const piecesOf = (view) => ({
  cubes: view.cubes,
  stations: view.stations,
  cures: view.cures,
  counters: [view.outbreaks, view.epidemics, view.epidemicsPending, playerCardsLeft(view)],
  turn: [view.turn, view.current, view.result?.reason ?? view.actionsLeft],
  events: eventsInForce(view),
  strain: [view.strain, view.strainEffects, view.lostCubes],
  players: view.players.map((each) => [
    each.role,
    each.city,
    each.stored,
    each.specimens,
    handSize(each),
  ]),
});

function playOut(seed, openHands) {
  const expansion = seed > 6 && { brink: true, strain: true, mutation: true };
  const setupData = { randomRoles: true, openHands, consent: 'ask', ...expansion };
  const seats = expansion ? 5 : 2 + (seed % 3);
  const match = new Match(pandemic.rules, { seats, seed, setupData });
  const views = [];
  playAtRandom(pandemic, match, seed, () => views.push(match.view(0)));
  return { match, views: [...views, match.view(0)] };
}

describe.each([true, false])('with openHands %s, the scene after a move', (openHands) => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => playOut(seed, openHands));
  const scenes = (batch) =>
    games.flatMap(({ match, views }) => scenesOf(match, views, { applyMove, viewer: 0, batch }));

  test.each([1, 4, Infinity])('has the view’s pieces if %d moves arrive at a time', (batch) => {
    for (const { scene, view } of scenes(batch)) expect(piecesOf(scene)).toEqual(piecesOf(view));
  });

  test('has the cards that the viewer may see', () => {
    const hands = (view) =>
      view.players.slice(0, openHands ? undefined : 1).map(({ hand }) => hand);
    for (const { scene, view } of scenes(1)) expect(hands(scene)).toEqual(hands(view));
  });

  test('is checked for the common kinds of fact', () => {
    const kinds = scenes(1).flatMap(({ facts }) => facts.map(({ type }) => type));
    expect(kinds).toEqual(
      expect.arrayContaining(['asked', 'shared', 'built', 'event', 'epidemic', 'outbreak']),
    );
  });
});

/** The scene after each fact of `move`, as seat 0 sees it. */
function scenesDuring(position, move) {
  const before = scenario(position).view(0);
  const match = scenario({ ...position, moves: [move] });
  const [entry] = readJournal(match.log);
  return entry.facts.map(({ type }, index) => {
    const scene = structuredClone(before);
    const facts = entry.facts.slice(0, index + 1);
    applyMove(scene, { ...entry, facts }, { view: match.view(0), viewer: 0 });
    return { type, ...scene };
  });
}

test('an outbreak shows before the cubes that it spreads', () => {
  const cubes = { santiago: { yellow: 3 } };
  const scene = scenesDuring({ cubes }, [0, 'endActions']).find(({ type }) => type === 'outbreak');
  expect([scene.current, scene.outbreaks, scene.cubes]).toEqual([0, 1, cubes]);
});

test('a cure spends its action at once, and shows before the sweep and the eradication', () => {
  const cards = ['paris', 'london', 'madrid', 'essen', 'milan'];
  const position = {
    players: [player('medic', cards), player('scientist')],
    cubes: { atlanta: { blue: 2 } },
    actionsLeft: 2,
  };
  const scenes = scenesDuring(position, [0, 'cure', { color: 'blue', cards }]);
  expect(scenes.map(({ actionsLeft, cures, cubes }) => [actionsLeft, cures.blue, cubes])).toEqual([
    [1, 'cured', position.cubes],
    [1, 'cured', {}],
    [1, 'eradicated', {}],
  ]);
});
