import { hasTrait } from '../../../src/games/core/moves';
import { pandemicRules } from '../../../src/games/pandemic/game';
import {
  COLORS,
  cubesOnBoard,
  EVENT,
  EVENTS,
  isCity,
  isEpidemic,
  isMutationCard,
  MUTATION_CARDS,
  MUTATION_FLIPS,
  numbersOf,
  STRAIN_CARDS,
} from '../../../src/games/pandemic/rules';
import { ONGOING } from '../../search';
import { discarding, leastUsefulCard } from '../planner/discards';
import { ErrandList } from '../planner/errands';
import { eventPlays } from '../planner/habits';
import { followUpOptions } from '../policy/options';
import {
  afterMoves,
  expansionTurnStarts,
  expectPlansToMatchRules,
  gameStateOf,
  turnStarts,
} from '../testing/parity';
import { advance, resolveEvents } from './advance';
import { BIT, infectionNumberOf, numberOf, SUIT } from './cards';
import { bottomLayer, EPIDEMIC_CARD, FIRST_MUTATION_CARD, topLayer } from './decks';
import { decisionOf, EVERY_EVENT, positionOf } from './from-view';
import { At, Phase } from './layout';
import { refreshOdds } from './odds';
import { perform } from './perform';

const CASES_PER_MOVE = 12;

/** Brings up the cards that came up in the real game, each of which the model must think possible. */
function sourceOf(playerDeck, flips, facts = []) {
  const nextFact = (type) =>
    facts.splice(
      facts.findIndex((fact) => fact.type === type),
      1,
    )[0];
  function among(mask, list, item) {
    expect(mask & (1 << list.indexOf(item))).not.toBe(0);
    return list.indexOf(item);
  }
  return {
    playerCard(position) {
      const card = playerDeck.shift();
      if (isEpidemic(card)) {
        expect(position[At.PileEpidemics + position[At.TopPile]]).toBeGreaterThan(0);
        return EPIDEMIC_CARD;
      }
      if (isMutationCard(card)) {
        return FIRST_MUTATION_CARD + among(position[At.MutationCards], MUTATION_CARDS, card);
      }
      expect(position[At.Deck + SUIT[numberOf(card)]] & BIT[numberOf(card)]).not.toBe(0);
      return numberOf(card);
    },
    infectionCard(position, end) {
      const card = infectionNumberOf(flips.shift());
      expect(position[At.Layer + card]).toBe((end === 'top' ? topLayer : bottomLayer)(position));
      return card;
    },
    strainCard: (cards) => among(cards, STRAIN_CARDS, nextFact('strainCard').card),
    strain: (colors) => among(colors, COLORS, nextFact('strainNamed').color),
  };
}

/** The infection cards that a fact turns up. */
function flipsIn({ type, city, card, cards }) {
  if (type === 'epidemic' || type === 'infectionCard') return [city];
  if (type === 'bottomCard' || type === 'mutationFlip') return [card];
  return type === 'previewed' ? cards : [];
}

/** `match` with `card` in the hand of the seat on turn, in place of all that it held, if it can be. */
function holding(match, card) {
  const fork = match.fork();
  const { G } = fork;
  const deck = G.secret.playerDeck;
  if (!deck.includes(card)) return null;
  const [swapped, ...rest] = G.players[G.current].hand;
  if (!swapped) return null;
  deck[deck.indexOf(card)] = swapped;
  G.playerDiscard.push(...rest);
  G.players[G.current].hand = [card];
  if (!EVENT[card].followsCure) return fork;
  G.justCured = COLORS.find((color) => cubesOnBoard(G, color) > 0);
  G.cures[G.justCured] = 'cured';
  G.step = 'afterCure';
  return fork;
}

/** `match` as it waits for a discard, if the discard pile has enough cards to overfill a hand. */
function overHandLimit(match) {
  const fork = match.fork();
  const { G } = fork;
  const player = G.players[G.current];
  const lacking = numbersOf(player).handLimit + 1 - player.hand.length;
  const cards = G.playerDiscard.filter(isCity).slice(0, lacking);
  if (cards.length < lacking) return null;
  player.hand.push(...cards);
  G.playerDiscard = G.playerDiscard.filter((card) => !cards.includes(card));
  G.step = 'discard';
  return fork;
}

function caseOf(match, errand, before = positionOf(match.G)) {
  const after = before.slice();
  const moves = [];
  perform(after, errand, moves);
  return { match, moves, after };
}

/** The cases of one play of an event: one for each answer, if it has a second step. */
function eventCases(match, errand) {
  const played = caseOf(match, errand);
  const next = afterMoves(match, played.moves);
  const answers = followUpOptions(next.G, positionOf(next.G)) ?? [];
  resolveEvents(played.after, sourceOf([], [...match.G.secret.infectionDeck]));
  if (answers.length === 0) return [played];
  // A simulation gives the habitual answer.
  refreshOdds(played.after);
  played.moves.push(answers[0].move);
  return [played, ...answers.map(({ move, after }) => ({ match: next, moves: [move], after }))];
}

const list = new ErrandList();

function actionCases(match) {
  const decision = decisionOf(match.G, match.G.current);
  list.listActions(decision);
  return Array.from(list.errands.subarray(0, list.size), (errand) =>
    caseOf(match, errand, decision),
  );
}

function expectToMatchRules({ match, moves, after }) {
  expect(gameStateOf(after)).toBe(gameStateOf(positionOf(afterMoves(match, moves).G)));
}

/** The errands that the planner lists at the start of a turn, with each event put into play too. */
function* casesAt(match) {
  const seat = match.G.current;
  yield* actionCases(match);

  const crowded = overHandLimit(match);
  if (crowded)
    yield caseOf(crowded, discarding(seat, leastUsefulCard(positionOf(crowded.G), seat)));

  for (const card of EVENTS) {
    const holder = holding(match, card);
    if (!holder) continue;
    const { errands, size } = eventPlays(positionOf(holder.G), seat);
    if (size > 0) yield* eventCases(holder, errands[match.random.below(size)]);
  }
}

/** Some cases for each move, one from each position that has any. */
function collectCases(matches) {
  const cases = Object.fromEntries(Object.keys(pandemicRules.moves).map((name) => [name, []]));
  for (const match of matches) {
    const seen = new Set();
    for (const each of casesAt(match)) {
      for (const { name } of each.moves) {
        if (!seen.has(name) && cases[name].length < CASES_PER_MOVE) cases[name].push(each);
        seen.add(name);
      }
    }
  }
  return cases;
}

const MATCHES = [turnStarts(8), expansionTurnStarts(14)].flatMap((starts) =>
  Array.from(starts, (match) => match.fork()),
);

/** Passes are in the test of the draw below. The rest change only who knows or agrees to what. */
const TRAITS_OF_NO_ERRAND = ['passes', 'accepts', 'declines', 'withdraws', 'aside'];
const isErrand = (name) =>
  !['endActions', 'lend'].includes(name) &&
  !TRAITS_OF_NO_ERRAND.some((trait) => hasTrait(pandemicRules, { name }, trait));

describe('each registered move', () => {
  let cases;
  beforeAll(() => {
    cases = collectCases(MATCHES.filter((_, index) => index % 2 === 0));
  });

  test.each(Object.keys(pandemicRules.moves).filter(isErrand))(
    '%s has an errand, which does what the rules do',
    (name) => {
      expect(cases[name].length).toBeGreaterThan(0);
      cases[name].forEach(expectToMatchRules);
    },
  );
});

/** `match` once the seat on turn has played an event that changes its journeys, if it can. */
function underEvent(match, card) {
  const holder = holding(match, card);
  if (!holder) return [];
  const { errands } = eventPlays(positionOf(holder.G), holder.G.current);
  return [afterMoves(holder, caseOf(holder, errands[0]).moves)];
}

test.each([
  [
    'Government Interference',
    (match) => (match.G.strainEffects.includes('government-interference') ? [match] : []),
  ],
  ['Mobile Hospital', (match) => underEvent(match, 'mobile-hospital')],
  ['Special Orders', (match) => underEvent(match, 'special-orders')],
  ...[
    'containment-specialist',
    'troubleshooter',
    'archivist',
    'epidemiologist',
    'field-operative',
  ].map((role) => [
    role,
    (match) => (match.G.players[match.G.current].role === role ? [match] : []),
  ]),
])('every errand is legal and right with %s', (_, select) => {
  const matches = MATCHES.flatMap(select).slice(-1);
  expect(matches.length).toBeGreaterThan(0);
  matches.flatMap(actionCases).forEach(expectToMatchRules);
});

test('every plan is legal, and leads where the real rules lead', () => {
  for (const match of MATCHES) expectPlansToMatchRules(match);
});

test('given the same cards, draws, epidemics and infections go as in the real rules', () => {
  const seen = { epidemics: 0, outbreaks: 0, losses: 0 };
  const cards = new Set();
  for (const match of MATCHES) {
    const fork = match.fork();
    const { G } = fork;
    // Five cards leave nothing to discard, which is a choice and not a rule.
    G.playerDiscard.push(...G.players[G.current].hand.splice(5));
    const position = positionOf(G);
    position[At.Phase] = Phase.Draw;
    position[At.Withheld] = EVERY_EVENT;

    const [playerDeck, facts] = [[...G.secret.playerDeck], []];
    fork.effects.note = (fact) => facts.push(fact);
    fork.play(G.current, { name: 'endActions' });
    while (!G.result && G.step !== 'actions') fork.play(G.waitingFor[0], { name: 'pass' });
    for (const { card } of facts) cards.add(card);
    advance(position, sourceOf(playerDeck, facts.flatMap(flipsIn), facts));

    const real = positionOf(G);
    expect(position[At.Status]).toBe(real[At.Status]);
    if (real[At.Status] === ONGOING) expect(gameStateOf(position)).toBe(gameStateOf(real));
    else seen.losses++;
    seen.epidemics += G.epidemics - match.G.epidemics;
    seen.outbreaks += G.outbreaks - match.G.outbreaks;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  expect([...cards]).toEqual(
    expect.arrayContaining([...STRAIN_CARDS, ...MUTATION_CARDS, ...MUTATION_FLIPS]),
  );
});
