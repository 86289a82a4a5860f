import { isEvent, playerCardsOf } from '../../../src/games/pandemic/rules';
import { handMadeEvaluator, Random, Shortlist } from '../../search';
import { expansionTurnStarts, quick, turnStarts } from '../testing/parity';
import { TestMatch } from '../testing/test-match';
import { createModel } from '.';
import { advance } from './advance';
import { CARD_COUNT, MASK_SIZE, numberOf } from './cards';
import { RandomCardSource, sampleUnseen } from './decks';
import { EVERY_EVENT, positionOf } from './from-view';
import { At, Count, Limit, Odds, Phase, Suit } from './layout';
import { refreshOdds } from './odds';
import { eventsHeld, holds } from './position';
import weights from '../weights.generated.json';

const model = createModel();
const evaluate = handMadeEvaluator(model);

test('lazy chance draws each city about as often as its odds say', () => {
  const match = TestMatch.dealt(3, 2);
  while (match.G.epidemics === 0 || match.G.step !== 'actions') match.ask(quick);
  const position = positionOf(match.G);
  position.fill(0, At.PileEpidemics, At.PileEpidemics + Limit.Piles);
  position[At.Phase] = Phase.Draw;
  position[At.Withheld] = EVERY_EVENT;
  refreshOdds(position);

  const [draws, random, source] = [2000, new Random(1), new RandomCardSource()];
  const flipped = Array(Count.Cities).fill(0);
  for (let draw = 0; draw < draws; draw++) {
    const trial = position.slice();
    advance(trial, source.reseed(random));
    flipped.forEach((_, city) => {
      if (trial[At.Layer + city] !== position[At.Layer + city]) flipped[city] += 1 / draws;
    });
  }
  expect(Math.max(...flipped)).toBeGreaterThan(0.1);
  flipped.forEach((share, city) =>
    expect(Math.abs(share - position[At.OddsNow + city] / Odds.Sure)).toBeLessThan(0.03),
  );
});

test('untold cards are sampled from those that the seat cannot place', () => {
  const match = TestMatch.dealt(5, 3, { openHands: false });
  const known = positionOf(match.view(0));
  const sampled = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const position = known.slice();
    sampleUnseen(position, new Random(seed));
    const cards = [...Array(CARD_COUNT).keys()].filter((card) => holds(position, 1, card));
    expect(cards).toHaveLength(3);
    for (const card of cards) sampled.add(card);
  }
  expect(sampled.size).toBe(playerCardsOf(match.G.rules).length - 3);
  expect(match.G.players[0].hand.filter((card) => sampled.has(numberOf(card)))).toEqual([]);
});

test('events that were left out of the deal are sampled out of the deck', () => {
  const { G } = TestMatch.dealt(5, 2, { brink: true });
  const known = positionOf(G);
  let kept = 0;
  for (let seed = 0; seed < 50; seed++) {
    const position = known.slice();
    sampleUnseen(position, new Random(seed));
    const events = position[At.Deck + Suit.Events];
    expect(MASK_SIZE[events]).toBe(G.secret.playerDeck.filter(isEvent).length);
    kept |= events;
  }
  expect(kept).toBe(EVERY_EVENT & ~eventsHeld(known));
});

test('each stored weight belongs to one feature', () => {
  expect(weights.features.filter((name) => !model.featureNames.includes(name))).toEqual([]);
  expect(new Set(model.featureNames).size).toBe(model.featureNames.length);
});

/** The features of each turn's decision, and of its best plan. */
function* featuresAt(matches) {
  const best = new Shortlist(model, 1);
  for (const match of matches) {
    const decision = positionOf(match.G);
    best.clear();
    model.plan(decision, evaluate, best);
    for (const position of [decision, best.states[0]].filter((each) => !model.status(each))) {
      const features = new Float32Array(model.featureNames.length);
      model.features(position, features);
      yield features;
    }
  }
}

test("features are finite and small, and only the expansion's games set its own", () => {
  const [base, expanded] = [
    [...featuresAt(turnStarts(3))],
    [...featuresAt(expansionTurnStarts(7))],
  ];
  const own = model.featureNames.flatMap((name, at) => (name.startsWith('expansion.') ? at : []));
  const setsOwn = (features) => own.some((index) => features[index] !== 0);
  expect(
    Math.max(...[...base, ...expanded].map((each) => Math.max(...each.map(Math.abs)))),
  ).toBeLessThan(8);
  expect(base.some(setsOwn)).toBe(false);
  expect(expanded.every(setsOwn)).toBe(true);
});
