// A record may use only the parts that its `rules` turn on.
import type { z } from 'zod';
import type { Diagnostic, Faults } from '../core/faults';
import type { RecordStart } from './record';
import { BASE_NUMBERS, EXPANSIONS, expansionsOf, setOf, type SetChoice } from './rules';
import { CARD_FIELDS, cardFieldsOf } from './rules/fields';
import { optionsBeyondEdition } from './rules/options';

export function refuseBeyondEdition(rules: SetChoice, context: z.RefinementCtx): void {
  for (const option of optionsBeyondEdition(rules)) {
    const diagnostic: Diagnostic = { field: `rules.${option}`, code: 'needsSecondEdition' };
    context.addIssue({ code: 'custom', message: diagnostic.code, params: { diagnostic } });
  }
}

/** The ids of a set's colors, roles and cards, and the names of its cards' fields. */
function partsOf(choice: SetChoice): string[] {
  const { colors, roles, events, strainCards, mutationCards, mutationFlips } = setOf(choice);
  const fields = Object.keys(cardFieldsOf(choice).atDeal());
  return [colors, roles, events, strainCards, mutationCards, mutationFlips, fields].flat();
}

const colorsIn = (counts: object = {}): string[] =>
  Object.entries(counts).flatMap(([color, count]) => (count ? [color] : []));

/** The same for a position, by the field that uses them. */
function* partsUsed({ position }: RecordStart): Generator<[field: string, parts: unknown[]]> {
  for (const [seat, { role, hand, stored, specimens }] of position.players.entries()) {
    yield [`players[${seat}]`, [role, ...hand, stored, ...colorsIn(specimens)]];
  }
  yield ['cubes', Object.values(position.cubes).flatMap(colorsIn)];
  yield ['cures', colorsIn(position.cures)];
  const piles = [
    'playerDeck',
    'playerDiscard',
    'removed',
    'infectionDeck',
    'infectionDiscard',
  ] as const;
  for (const pile of piles) yield [pile, position[pile]];
  for (const [field, initial] of Object.entries(CARD_FIELDS.atDeal())) {
    const value: unknown = Reflect.get(position, field) ?? initial;
    if (JSON.stringify(value) !== JSON.stringify(initial)) yield [field, [field]];
  }
}

export function* expansionFaults(start: RecordStart): Faults {
  const { rules, position } = start;
  const own = partsOf(rules);
  for (const option of EXPANSIONS.filter((expansion) => !rules[expansion])) {
    const wider = { ...rules, [option]: true };
    const added = partsOf(wider).filter((part) => !own.includes(part));
    for (const [field, parts] of partsUsed(start)) {
      const item = added.find((part) => parts.includes(part));
      if (item) yield [field, 'optionOff', { item, option }];
    }
    const { length } = position.players;
    if (length > setOf(rules).seats && length <= setOf(wider).seats) {
      yield ['players', 'seatsNeedOption', { length, option }];
    }
  }
  const { actionsLeft = 0 } = position;
  if (expansionsOf(rules).length === 0 && actionsLeft > BASE_NUMBERS.actions) {
    yield ['actionsLeft', 'tooBig', { found: actionsLeft, limit: BASE_NUMBERS.actions }];
  }
}
