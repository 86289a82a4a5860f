import type { Translator, Words } from '../core';
import { phrase } from '../core/words';
import {
  CITIES,
  type Color,
  cubesIn,
  FATAL_OUTBREAK,
  MOVES,
  playerCardsLeft,
  colorsOf,
  type DeckCard,
  type Fact,
  type Pandemic,
  type View,
} from './rules';
import { withVariant } from './talk/variants';

export interface PandemicWords extends Words<Pandemic> {
  /** The name of a city, or of any card. */
  card(card: DeckCard): string;
}

/** Picks among a fact's sentences. */
function variantOf(fact: Fact): string | undefined {
  switch (fact.type) {
    case 'moved':
      return fact.pawn === fact.seat || MOVES[fact.by].cost === 'event'
        ? fact.by
        : `${fact.by}Other`;
    case 'built':
      return fact.from && 'moved';
    case 'event':
      return fact.stored ? 'stored' : undefined;
    case 'asked':
      return fact.move.name === 'give' || fact.move.name === 'take' ? fact.move.name : 'pawn';
    case 'trust':
      return fact.trusting ? 'given' : 'withdrawn';
    case 'drew':
      if (fact.count === 0) return 'epidemics';
      return `${fact.cards.length ? 'open' : 'hidden'}${fact.epidemics ? 'AndEpidemic' : ''}`;
    case 'epidemic':
      return fact.city ? undefined : 'noCard';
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
  const card = (id: DeckCard) => t(`card.${id}`, { context: `edition${view.rules.edition}` });
  const cards = (ids: DeckCard[]) => t('list', { items: ids.map(card) });
  const namers = { card, cards, city: card, from: card, to: card };
  const say = (key: string, params: object = {}) =>
    phrase(translator, namers, key, key.startsWith('talk.') ? withVariant(params) : params);
  const outcome: PandemicWords['outcome'] = ({ reason }) => say(`outcome.${reason}`);

  return {
    card,
    say,
    outcome,
    refusal: ({ code, params }) => say(`refusal.${code}`, params),
    fact(fact) {
      if (fact.type === 'ended') return outcome(fact);
      const asked = fact.type === 'asked' && askedAbout(fact);
      return say(`fact.${fact.type}`, { ...fact, ...asked, context: variantOf(fact) });
    },
  };
}

function askedAbout({ move }: Extract<Fact, { type: 'asked' }>): object {
  if (move.name === 'give' || move.name === 'take') return { card: move.card };
  return 'to' in move ? { to: move.to } : {};
}

export function summarize(translator: Translator, view: View): string[] {
  const { card } = pandemicWords(translator, view);
  const list = (items: string[]) => items.join(', ') || 'none';
  const infected = (color: Color) =>
    CITIES.filter((city) => cubesIn(view, city, color) > 0).map(
      (city) => `${card(city)} ${cubesIn(view, city, color)}`,
    );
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
    `Stations: ${list(view.stations.map(card))}`,
    `Outbreaks: ${view.outbreaks} of ${FATAL_OUTBREAK}. Epidemics: ${view.epidemics}. ` +
      `Cards left: ${playerCardsLeft(view)}. Actions left: ${view.actionsLeft}.`,
  ];
}
