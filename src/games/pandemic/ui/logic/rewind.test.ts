import { Match, readJournal } from '../../../core';
import { pandemicRules } from '../../game';
import { handSize, legalMoves, playerCardsLeft } from '../../rules';
import { factsOf, player, scenario } from '../../testing/scenario';
import { rewind } from './rewind';

/** All that the board draws from a rewound position. */
const picture = (view, viewer) => ({
  cubes: view.cubes,
  stations: view.stations.toSorted(),
  cures: view.cures,
  counters: [view.outbreaks, view.epidemics, view.epidemicsPending, playerCardsLeft(view)],
  turn: [view.turn, view.current, view.actionsLeft, view.quietNight, view.result],
  players: view.players.map((each, seat) => ({
    city: each.city,
    stored: each.stored,
    hand: view.rules.openHands || seat === viewer ? each.hand.toSorted() : handSize(each),
  })),
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'undoing a move’s facts gives the position before it (seed %i)',
  (seed) => {
    const setupData = { randomRoles: true, openHands: seed % 2 === 0, epidemics: 5 };
    const match = new Match(pandemicRules, { seats: 2 + (seed % 3), seed, setupData });
    for (let step = 0; !match.G.result; step++) {
      const [seat] = match.waitingFor;
      const before = match.view(0);
      const shown = [...before.opening, ...factsOf(match)];
      const moves = legalMoves(match.view(seat), seat);
      // By kind first, so that the many flights do not crowd out the rest.
      const names = [...new Set(moves.map(({ name }) => name))];
      const kind = moves.filter(({ name }) => name === names[(step * 7 + seed) % names.length]);
      match.play(seat, kind[step % kind.length]);

      const pending = readJournal(match.log).at(-1).facts;
      // Running out of cards ends the actions without a fact to say so.
      if (match.G.result?.reason === 'cards') break;
      expect(picture(rewind(match.view(0), shown, pending), 0)).toEqual(picture(before, 0));
    }
  },
);

test('an outbreak shows before the cubes that it spreads', () => {
  const match = scenario({ cubes: { santiago: { yellow: 3 } }, moves: [[0, 'endActions']] });
  const facts = factsOf(match);
  const next = facts.findIndex(({ type }) => type === 'outbreak') + 1;
  const { current, outbreaks, cubes } = rewind(
    match.view(0),
    facts.slice(0, next),
    facts.slice(next),
  );
  expect([current, outbreaks, cubes]).toEqual([0, 1, { santiago: { yellow: 3 } }]);
});

test('a cure is undone with the sweep and eradication that followed it', () => {
  const cards = ['paris', 'london', 'madrid', 'essen', 'milan'];
  const position = {
    players: [player('medic', cards), player('scientist')],
    cubes: { atlanta: { blue: 2 } },
  };
  const match = scenario({ ...position, moves: [[0, 'cure', { color: 'blue', cards }]] });
  const deal = [{ type: 'cubes' }, { type: 'turn', seat: 0, number: 1 }];
  const earlier = rewind(match.view(0), deal, factsOf(match));
  expect(picture(earlier, 0)).toEqual(picture(scenario(position).view(0), 0));
});

test('a game that opens in the middle of a turn is shown no actions that it never had', () => {
  const position = { players: [player('medic'), player('scientist')], actionsLeft: 2 };
  const match = scenario({ ...position, moves: [[0, 'drive', { to: 'miami' }]] });
  const view = match.view(0);
  expect(rewind(view, view.opening, factsOf(match)).actionsLeft).toBeLessThanOrEqual(2);
});
