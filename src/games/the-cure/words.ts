import type { Translator, Words } from '../core';
import { phrase } from '../core/words';
import {
  colorsIn,
  FATAL_OUTBREAK,
  landingPlace,
  rateAt,
  REGIONS,
  TRACK,
  type ByColor,
  type Color,
  type DieFace,
  type EventId,
  type Face,
  type Fact,
  type InfectionRoll,
  type Pips,
  type Place,
  type TheCure,
  type View,
} from './rules';

export interface TheCureWords extends Words<TheCure> {
  /** A region's name, or "the Center", "the CDC" or "the bag". */
  place(place: Place): string;
  face(face: Face): string;
  event(event: EventId): string;
}

/** What a fact's sentence needs besides the fact: `context` picks among its variants. */
function extrasOf(fact: Fact): object {
  switch (fact.type) {
    case 'rolled':
      return { context: fact.dice.length ? fact.by : 'nothing', faces: fact.dice };
    case 'biohazard':
      return { context: fact.harmless ? 'harmless' : undefined };
    case 'infected':
      return { context: fact.cause, landings: fact.dice };
    case 'moved':
      return { context: fact.by };
    case 'shifted':
      return { context: fact.by };
    case 'cureRoll':
      return { context: fact.bonus ? 'bonus' : undefined };
    default:
      return {};
  }
}

export function theCureWords(translator: Translator): TheCureWords {
  const { t } = translator;
  const list = (items: string[]) => t('list', { items });
  const place = (id: Place) => t(`place.${id}`);
  const face = (id: Face) => t(`face.${id}.name`);
  const event = (id: EventId) => t(`event.${id}.name`);
  const colors = (ids: Color[]) => list(ids.map((id) => t(`color.${id}`)));
  const landing = ({ color, pips }: InfectionRoll) =>
    say('landing', { color, place: landingPlace(pips) });
  const namers = {
    place,
    region: place,
    from: place,
    to: place,
    face,
    event,
    events: (ids: EventId[]) => list(ids.map(event)),
    colors,
    paid: colors,
    use: (id: string) => t(`use.${id}`),
    level: (id: string) => t(`talk.luck.${id}`),
    faces: (dice: DieFace[]) => list(dice.map((die) => face(die.face))),
    landings: (dice: InfectionRoll[]) => list(dice.map(landing)),
    rolls: (rolls: Pips[]) => rolls.join(' + '),
  };
  const say = (key: string, params?: object): string => phrase(translator, namers, key, params);
  const outcome: TheCureWords['outcome'] = ({ reason }) => say(`outcome.${reason}`);

  return {
    place,
    face,
    event,
    say,
    outcome,
    refusal: ({ code, params }) => say(`refusal.${code}`, params),
    fact(fact) {
      if (fact.type === 'ended') return outcome(fact);
      // The roll that follows a draw names every die again.
      if (fact.type === 'drew') return null;
      return say(`fact.${fact.type}`, { ...fact, ...extrasOf(fact) });
    },
  };
}

export function summarize(translator: Translator, view: View): string[] {
  const { place, face, event } = theCureWords(translator);
  const list = (items: string[]) => items.join(', ') || 'none';
  const dice = (counts: ByColor<number>) =>
    list(colorsIn(counts).map((color) => `${counts[color]} ${color}`));
  return [
    ...view.players.map(
      ({ role, region, samples }, seat) =>
        `${translator.nameOf(seat)}, ${translator.t(`role.${role}.name`)}, in ${place(region)}; ` +
        `samples: ${list(samples.map(({ color }) => color))}`,
    ),
    ...REGIONS.map((region) => `${region} ${place(region)}: ${dice(view.regions[region])}`),
    `Center: ${dice(view.center)}. CDC: ${dice(view.cdc)}. Bag: ${dice(view.bag)}.`,
    `Dice: ${list(view.dice.map((die, number) => `${number} ${face(die.face)} (${die.status})`))}`,
    `Events: ${list(view.events.map(event))}. Cured: ${list(view.cured)}.`,
    `Track: ${view.track} of ${TRACK.end}, rate ${rateAt(view.track)}. ` +
      `Outbreaks: ${view.outbreaks} of ${FATAL_OUTBREAK}.`,
  ];
}
