import type { Translator, Words } from '../core';
import { phrase } from '../core/words';
import {
  cardAskedFor,
  citiesWith,
  type ChallengeCard,
  type Color,
  cubesIn,
  eventsInForce,
  FATAL_OUTBREAK,
  isTravel,
  MOVES,
  playerCardsLeft,
  colorsOf,
  specimensOf,
  type DeckCard,
  type Fact,
  type InfectionCard,
  type Pandemic,
  type View,
} from './rules';
import { withVariant } from './talk/variants';

export interface PandemicWords extends Words<Pandemic> {
  /** The name of a city, or of any card. */
  card(card: DeckCard | InfectionCard): string;
}

/** Picks among a fact's sentences. */
function variantOf(fact: Fact, rules: View['rules']): string | undefined {
  switch (fact.type) {
    case 'moved': {
      const way = fact.shown ? 'shown' : fact.by;
      return fact.pawn === fact.seat || MOVES[fact.by].cost === 'event' ? way : `${way}Other`;
    }
    case 'treated':
    case 'swept':
      return fact.by;
    case 'cured':
      return fact.specimens && 'specimens';
    case 'eradicated':
      // A strain can return.
      return rules.strain ? 'strain' : undefined;
    case 'recovered':
      return fact.other === fact.seat ? undefined : 'forOther';
    case 'built':
      return fact.from && 'moved';
    case 'event':
      if (fact.other !== undefined) return fact.stored ? 'borrowedStored' : 'borrowed';
      return fact.stored ? 'stored' : undefined;
    case 'lent':
      return fact.lent ? 'given' : 'withdrawn';
    case 'asked':
      if (isTravel(fact.move)) return 'pawn';
      return cardAskedFor(fact.move) ? 'take' : fact.move.name;
    case 'trust':
      return fact.trusting ? 'given' : 'withdrawn';
    case 'drew':
      if (fact.faceUp) return fact.count > fact.cards.length ? 'hiddenAndFaceUp' : 'open';
      if (fact.count === 0) return 'epidemics';
      return `${fact.cards.length ? 'open' : 'hidden'}${fact.epidemics ? 'AndEpidemic' : ''}`;
    case 'epidemic':
      if (!fact.city) return 'noCard';
      return fact.rate === 1 ? 'banned' : undefined;
    case 'cubes':
      return fact.cause;
    case 'blocked':
      return fact.by;
    case 'outbreak':
      return fact.from && 'chain';
    default:
      return undefined;
  }
}

export function pandemicWords(translator: Translator, view: Pick<View, 'rules'>): PandemicWords {
  const { t } = translator;
  const card = (id: DeckCard | InfectionCard) =>
    t(`card.${id}`, { context: `edition${view.rules.edition}` });
  const cards = (ids: DeckCard[]) => t('list', { items: ids.map(card) });
  const effect = (id: ChallengeCard) => t(`challengeEffect.${id}`);
  const namers = { card, cards, city: card, from: card, to: card, effect };
  const say = (key: string, params: object = {}) =>
    phrase(translator, namers, key, key.startsWith('talk.') ? withVariant(params) : params);
  const outcome: PandemicWords['outcome'] = ({ reason }) =>
    say(`outcome.${reason}`, { context: view.rules.mutation ? 'mutation' : undefined });

  return {
    card,
    say,
    outcome,
    refusal: ({ code, params }) => say(`refusal.${code}`, params),
    fact(fact) {
      if (fact.type === 'ended') return outcome(fact);
      const context = variantOf(fact, view.rules);
      return say(`fact.${fact.type}`, { ...fact, ...moreParams(fact), context });
    },
  };
}

/** What a fact's sentence names besides the fact's own fields. */
function moreParams(fact: Fact): object {
  if (fact.type === 'drew') return { cards: [...fact.cards, ...(fact.faceUp ?? [])] };
  if (fact.type === 'strainCard' || fact.type === 'mutation') return { effect: fact.card };
  if (fact.type !== 'asked') return {};
  const { move } = fact;
  return {
    ...(isTravel(move) && { to: move.to }),
    ...('card' in move && { card: move.card }),
    ...('role' in move && { role: move.role }),
  };
}

export function summarize(translator: Translator, view: View): string[] {
  const { card } = pandemicWords(translator, view);
  const list = (items: string[]) => items.join(', ') || 'none';
  const infected = (color: Color) =>
    citiesWith(view, color).map((city) => `${card(city)} ${cubesIn(view, city, color)}`);
  const specimens = view.players.flatMap((player) =>
    colorsOf(view)
      .filter((color) => specimensOf(player, color) > 0)
      .map((color) => `${color} ${specimensOf(player, color)}`),
  );
  const inForce = [...eventsInForce(view), ...view.strainEffects].map(card);
  return [
    ...view.players.map(
      ({ role, city, hand, stored }, seat) =>
        `${translator.nameOf(seat)}, ${translator.t(`role.${role}.name`)}, in ${card(city)}; cards: ${list(
          [...hand.map(card), ...(stored ? [`${card(stored)} (stored)`] : [])],
        )}`,
    ),
    ...colorsOf(view).map(
      (color) => `${color} (${view.cures[color] ?? 'no cure'}): ${list(infected(color))}`,
    ),
    ...(specimens.length > 0 ? [`Specimens: ${list(specimens)}`] : []),
    ...(view.strain ? [`Strain: ${view.strain}. Cubes lost: ${view.lostCubes}.`] : []),
    ...(inForce.length > 0 ? [`In force: ${list(inForce)}`] : []),
    `Stations: ${list(view.stations.map(card))}`,
    `Outbreaks: ${view.outbreaks} of ${FATAL_OUTBREAK}. Epidemics: ${view.epidemics}. ` +
      `Cards left: ${playerCardsLeft(view)}. Actions left: ${view.actionsLeft}.`,
  ];
}
