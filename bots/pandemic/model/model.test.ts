import { EPIDEMIC, legalMoves, ROLES } from '../../../src/games/pandemic/rules';
import { handMadeEvaluator, ONGOING, Random, Shortlist } from '../../search';
import { Game, Seat } from '../features/layout';
import { quickRanker } from '../policy/quick';
import { playAsTeammate } from '../talk/teammate';
import { Table } from '../testing/table';
import { createModel } from '.';
import { advance } from './advance';
import { bottomLayer, EPIDEMIC_CARD, RandomFate, sampleHands, topLayer } from './decks';
import { EVERY_EVENT, decisionOf, positionOf } from './from-view';
import { BIT, Count, numberOf, SUIT } from './map';
import { refreshOdds } from './odds';
import { movesOf } from './perform';
import { At, holds, Odds, Phase } from './position';

const model = createModel();
const evaluate = handMadeEvaluator(model);
const ranker = quickRanker();
const quick = (view, seat, thinking) => playAsTeammate(ranker, { view, seat, thinking });

/** Tables at the start of a turn. Some random play gets them where good play would not. */
function* turnStarts(games) {
  for (let seed = 0; seed < games; seed++) {
    const table = Table.dealt(seed, 2 + (seed % 3), {
      epidemics: 4 + (seed % 3),
      edition: seed % 5 ? 2 : 1,
    });
    for (let turn = 0; !table.G.result;) {
      const { G, random } = table;
      if (G.turn !== turn) yield table;
      turn = G.turn;
      if (random.below(8) > 0) {
        table.ask(quick);
      } else {
        const moves = legalMoves(G, G.waitingFor[0]);
        table.play(G.waitingFor[0], moves[random.below(moves.length)]);
      }
    }
  }
}

/** What a position says of the game, without what it notes of how it came about. */
function essence(position) {
  const copy = position.slice(0, At.TrailLength);
  const layers = [...new Set(copy.subarray(At.Layer, At.Layer + Count.Cities))];
  const stacked = layers.filter((layer) => layer >= 0).sort((a, b) => a - b);
  for (let at = At.Layer; at < At.Layer + Count.Cities; at++) {
    if (copy[at] >= 0) copy[at] = stacked.indexOf(copy[at]);
  }
  for (const at of [At.PileSize, At.PileEpidemics]) {
    copy
      .copyWithin(at, at + position[At.TopPile], at + 8)
      .fill(0, at + 8 - position[At.TopPile], at + 8);
  }
  copy[At.TopPile] = copy[At.Spenders] = copy[At.Withheld] = 0;
  return copy.join();
}

test('every plan is legal, and leads where the real rules lead', () => {
  const plans = new Shortlist(model, 4);
  const names = new Set();
  for (const table of turnStarts(18)) {
    const seat = table.G.current;
    const decision = decisionOf(table.G, seat);
    plans.clear();
    model.plan(decision, evaluate, plans);
    for (const plan of plans.states.slice(0, plans.size)) {
      const fork = table.fork();
      for (const move of movesOf(decision, plan)) {
        names.add(move.name);
        fork.play(move.name === 'discard' ? fork.G.waitingFor[0] : seat, move);
      }
      const real = positionOf(fork.G);
      real[At.Phase] = Phase.Draw;
      real[At.ActionsLeft] = 0;
      if (essence(plan) !== essence(real)) expect(essence(plan)).toBe(essence(real));
    }
  }
  expect([...names].sort().join(' ')).toBe(
    'airlift buildStation charterFlight cure directFlight discard drive give governmentGrant ' +
      'operationsFlight rendezvous retrieve shuttleFlight take treat',
  );
});

/** Brings up the cards that came up in the real game, each of which the model must think possible. */
function fateOf(playerDeck, flips) {
  return {
    playerCard(position) {
      const card = playerDeck.shift();
      if (card === EPIDEMIC) {
        expect(position[At.PileEpidemics + position[At.TopPile]]).toBeGreaterThan(0);
        return EPIDEMIC_CARD;
      }
      expect(position[At.Deck + SUIT[numberOf(card)]] & BIT[numberOf(card)]).not.toBe(0);
      return numberOf(card);
    },
    infectionCard(position, end) {
      const city = numberOf(flips.shift());
      expect(position[At.Layer + city]).toBe((end === 'top' ? topLayer : bottomLayer)(position));
      return city;
    },
  };
}

test('given the same cards, draws, epidemics and infections go as in the real rules', () => {
  const seen = { epidemics: 0, outbreaks: 0, losses: 0 };
  for (const table of turnStarts(24)) {
    const fork = table.fork();
    const { G } = fork;
    // Five cards leave nothing to discard, which is a choice and not a rule.
    G.playerDiscard.push(...G.players[G.current].hand.splice(5));
    const position = positionOf(G);
    position[At.Phase] = Phase.Draw;
    position[At.Withheld] = EVERY_EVENT;

    const flips = [];
    const fate = fateOf([...G.secret.playerDeck], flips);
    fork.effects.note = ({ type, city }) => {
      if (type === 'epidemic' || type === 'infectionCard') flips.push(city);
    };
    fork.play(G.current, { name: 'endActions' });
    while (!G.result && G.step !== 'actions') fork.play(G.waitingFor[0], { name: 'pass' });
    advance(position, fate);

    const real = positionOf(G);
    expect(position[At.Status]).toBe(real[At.Status]);
    if (real[At.Status] === ONGOING) expect(essence(position)).toBe(essence(real));
    else seen.losses++;
    seen.epidemics += G.epidemics - table.G.epidemics;
    seen.outbreaks += G.outbreaks - table.G.outbreaks;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test('lazy chance draws each city about as often as its odds say', () => {
  const table = Table.dealt(3, 2);
  while (table.G.epidemics === 0 || table.G.step !== 'actions') table.ask(quick);
  const position = positionOf(table.G);
  position.fill(0, At.PileEpidemics, At.PileEpidemics + 8);
  position[At.Phase] = Phase.Draw;
  position[At.Withheld] = EVERY_EVENT;
  refreshOdds(position);

  const [draws, random, fate] = [2000, new Random(1), new RandomFate()];
  const flipped = Array(Count.Cities).fill(0);
  for (let draw = 0; draw < draws; draw++) {
    const trial = position.slice();
    advance(trial, fate.shake(random));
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
  const table = Table.dealt(5, 3, { openHands: false });
  const known = positionOf(table.view(0));
  const sampled = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const position = known.slice();
    sampleHands(position, new Random(seed));
    const cards = [...Array(Count.Cards).keys()].filter((card) => holds(position, 1, card));
    expect(cards).toHaveLength(3);
    for (const card of cards) sampled.add(card);
  }
  expect(sampled.size).toBe(Count.Cards - 3);
  expect(table.G.players[0].hand.filter((card) => sampled.has(numberOf(card)))).toEqual([]);
});

test('features are finite and small, for decisions and for plans', () => {
  const features = new Float32Array(model.featureNames.length);
  const best = new Shortlist(model, 1);
  for (const table of turnStarts(3)) {
    const decision = positionOf(table.G);
    best.clear();
    model.plan(decision, evaluate, best);
    for (const position of [decision, best.states[0]].filter((each) => !model.status(each))) {
      model.features(position, features.fill(0));
      expect(Math.max(...features.map(Math.abs))).toBeLessThan(8);
    }
  }
});

test('the features have a place for each role', () => {
  expect(Game.LowestSupply - Game.Roles).toBe(ROLES.length);
  expect(Seat.HandSize - Seat.Role).toBe(ROLES.length);
});
