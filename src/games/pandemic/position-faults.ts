import { seatFaults, type Faults } from '../core/faults';
import { firstRepeat, sameItems } from '../core/lists';
import { CARD_DEFINITIONS } from './content';
import type { RecordStart } from './record';
import {
  CHALLENGE_CARD,
  colorsOf,
  cubesOnBoard,
  cubeSupply,
  EPIDEMIC,
  isEpidemic,
  isWon,
  numbersOf,
  rolesOf,
  setOf,
  type View,
} from './rules';

type Position = RecordStart['position'];

function* playerFaults({ rules, position }: RecordStart): Faults {
  for (const [seat, { role, stored, hand, told, lent = [] }] of position.players.entries()) {
    const limit = numbersOf({ role }).handLimit;
    if (hand.length > limit)
      yield [`players[${seat}].hand`, 'tooLong', { length: hand.length, limit }];
    if (!rolesOf(rules).includes(role)) {
      yield ['players', 'notInEdition', { edition: rules.edition, role }];
    }
    if (stored && numbersOf({ role }).storedEvents === 0) {
      yield ['players', 'cannotStore', { card: stored, role }];
    }
    const stray = told.find((card) => !hand.includes(card)) ?? firstRepeat(told);
    if (stray) yield ['players', 'toldStray', { card: stray }];
    const unheld = lent.find((card) => ![...hand, stored].includes(card)) ?? firstRepeat(lent);
    if (unheld) yield ['players', 'lentStray', { card: unheld }];
  }
}

/** Names the later of the two places in which a card lies. */
export function* repeatedCards(places: [field: string, cards: (string | null)[]][]): Faults {
  const placeOf = new Map<string, string>();
  for (const [field, cards] of places) {
    for (const card of cards) {
      if (card === null || card === EPIDEMIC) continue;
      const first = placeOf.get(card);
      if (first) yield [field, 'cardTwice', { card, other: first }];
      placeOf.set(card, field);
    }
  }
}

function* boardFaults({ rules, position }: RecordStart): Faults {
  const { colors, cubes } = setOf(rules);
  const twice = firstRepeat(position.stations);
  if (twice) yield ['stations', 'twice', { item: twice }];
  for (const color of colors) {
    const count = cubesOnBoard(position, color);
    if (count > cubes[color]) {
      yield ['cubes', 'tooManyCubes', { listed: count, color, most: cubes[color] }];
    }
    if (count > 0 && position.cures[color] === 'eradicated') {
      yield ['cures', 'notEradicated', { color }];
    }
  }
}

function* knowledgeFaults(position: Position): Faults {
  const playerDeck = [...position.playerDeck];
  const pilesFit = position.playerPiles?.every(({ size, epidemics }) => {
    const pile = playerDeck.splice(0, size);
    return pile.length === size && pile.filter(isEpidemic).length === epidemics;
  });
  if (position.playerPiles && (!pilesFit || playerDeck.length > 0)) {
    yield ['playerPiles', 'mismatch', { other: 'playerDeck' }];
  }

  const infectionDeck = [...position.infectionDeck];
  const layersFit = position.infectionLayers?.every((layer) =>
    sameItems(layer, infectionDeck.splice(0, layer.length)),
  );
  if (position.infectionLayers && (!layersFit || infectionDeck.length > 0)) {
    yield ['infectionLayers', 'mismatch', { other: 'infectionDeck' }];
  }
}

export function* positionFaults(start: RecordStart): Faults {
  const { position } = start;
  yield* seatFaults(position);
  yield* playerFaults(start);
  yield* boardFaults(start);
  yield* repeatedCards([
    ...position.players.flatMap(({ hand, stored }, seat): [string, (string | null)[]][] => [
      [`players[${seat}].hand`, hand],
      [`players[${seat}].stored`, [stored]],
    ]),
    ['playerDeck', position.playerDeck],
    ['playerDiscard', position.playerDiscard],
    ['strainEffects', position.strainEffects ?? []],
    ['removed', position.removed],
  ]);
  yield* repeatedCards([
    ['infectionDeck', position.infectionDeck],
    ['infectionDiscard', position.infectionDiscard],
  ]);
  yield* knowledgeFaults(position);
}

/** What shows only once a position without other faults is laid out. */
export function* stateFaults(view: View): Faults {
  for (const card of CARD_DEFINITIONS) yield* card.faults?.(view) ?? [];
  const brief = view.strainEffects.find((card) => !CHALLENGE_CARD[card].isInForce);
  if (brief) yield ['strainEffects', 'doesNotLast', { card: brief }];
  for (const color of colorsOf(view).filter((each) => cubeSupply(view, each) < 0)) {
    yield ['cubes', 'supplyOverdrawn', { color, most: setOf(view.rules).cubes[color] }];
  }
  if (isWon(view)) yield ['cures', 'allCured'];
}
