// Reads a record that leaves out the cards that nobody has seen.
import { dequal } from 'dequal/lite';
import { z } from 'zod';
import type { Chance } from '../../core';
import { reportFaults, type Faults } from '../../core/faults';
import { expansionFaults, refuseBeyondEdition } from '../expansion-faults';
import { positionFaults, repeatedCards, stateFaults } from '../position-faults';
import { playerSchema, startSchema, tableRulesSchema, toState, type RecordStart } from '../record';
import { CARDS_PER_DRAW, CITIES, imagine, setOf, type State, type View } from '../rules';
import { asLayers } from '../rules/decks';
import { EPIDEMIC_COUNTS, withoutUnusedExpansions } from '../rules/options';
import { hiddenCard } from './hidden-cards';
import { cardsDrawn, eventsDealt, pileFaults, pilesLeft } from './piles';
import { knownInfections } from './setup';

const schema = z.object({
  rules: tableRulesSchema
    .extend({ epidemics: z.literal(EPIDEMIC_COUNTS, 'expected 4, 5, 6 or 7 for the whole game') })
    .superRefine(refuseBeyondEdition)
    .transform(withoutUnusedExpansions)
    .prefault({} as never),
  position: startSchema.shape.position.extend(knownInfections),
});
type Position = z.output<typeof schema>['position'] & RecordStart['position'];

export const FIELDS = {
  position: Object.keys(schema.shape.position.shape),
  player: Object.keys(playerSchema.shape),
};

function* listedFaults(rules: RecordStart['rules'], position: Position): Faults {
  const { infectionLayers, infectionRemoved, playerPiles, ...rest } = position;
  const infectionDeck = [...position.infectionDeck, ...infectionLayers.flat()];
  yield* expansionFaults({ rules, position: { ...rest, infectionDeck } });
  yield* positionFaults({ rules, position: rest });
  yield* repeatedCards([
    ['infectionDiscard', position.infectionDiscard],
    ['infectionLayers', infectionLayers.flat()],
    ['infectionRemoved', infectionRemoved],
  ]);
  if (rules.strain && position.epidemics > 0 && !position.strain) yield ['strain', 'strainMissing'];
}

/** All that the table knows, but for the player deck's piles. */
function tableView(rules: RecordStart['rules'], position: Position): View {
  const { infectionLayers, infectionRemoved, ...rest } = position;
  const { secret, ...view } = toState({ rules, position: rest });
  const { events, mutationFlips } = setOf(rules);
  const listed = [...infectionLayers.flat(), ...infectionRemoved, ...view.infectionDiscard];
  const cities = CITIES.filter((card) => !listed.includes(card));
  const flips = mutationFlips.filter((card) => !listed.includes(card));
  // The deal puts them on the discard pile, where they stay until an epidemic.
  const [discarded, shuffled] = view.epidemics === 0 ? [flips, []] : [[], flips];
  return {
    ...view,
    removed: [...position.removed, ...view.strainEffects],
    eventsLeftOut: events.length - eventsDealt(view),
    infectionDiscard: [...view.infectionDiscard, ...discarded],
    infectionLayers: [...infectionLayers, [...cities, ...shuffled]].flatMap(asLayers),
  };
}

/** Brings the cards that a record does list to the top of their decks. */
function* stackListed(G: State, position: Position): Faults {
  for (const deck of ['player', 'infection'] as const) {
    for (const [index, card] of position[`${deck}Deck`].entries()) {
      const place = hiddenCard(G, deck, index);
      if (!place?.options.some(({ value }) => value === card)) {
        return yield [`${deck}Deck[${index}]`, 'cannotLieThere', { card }];
      }
      place.put(card);
    }
  }
}

/** A setup made from a game keeps its loans, but an editor that moves a card knows nothing of them. */
function dropStrayLoans({ players }: Position): void {
  for (const player of players) {
    player.lent = player.lent?.filter((card) => [...player.hand, player.stored].includes(card));
    if (!player.lent?.length) delete player.lent;
  }
}

export const filledStart = (chance: Chance): z.ZodType<State> =>
  schema.transform(({ rules: { epidemics, ...rules }, position }, context) => {
    dropStrayLoans(position);
    reportFaults(listedFaults(rules, position), context);
    if (context.issues.length > 0) return z.NEVER;
    const view = tableView(rules, position);
    reportFaults(stateFaults(view), context);
    reportFaults(pileFaults(view, epidemics), context);
    if (context.issues.length > 0) return z.NEVER;

    const playerPiles = pilesLeft(view, epidemics);
    if (position.playerPiles && !dequal(position.playerPiles, playerPiles)) {
      reportFaults([['playerPiles', 'mismatch', { other: 'fillUnseen' }]], context);
    }
    const turn = 1 + Math.floor(cardsDrawn(view) / CARDS_PER_DRAW);
    const G = imagine({ ...view, playerPiles, turn }, chance);
    reportFaults(stackListed(G, position), context);
    return G;
  });
