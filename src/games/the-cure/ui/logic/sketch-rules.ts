import type { SketchRules } from '../../../../ui/what-if/sketch';
import { theCure } from '../..';
import type { TheCure } from '../../rules';

export const sketchRules: SketchRules<TheCure> = {
  imagine: theCure.imagine,
  lastMoves: ['reroll', 'findCure', 'endTurn'],
  caveatOn: (words, last) =>
    last.name === 'reroll' && last.dice.length > 1 ? words.say('plan.oneAtATime') : null,
  // The place of an event that is bought stays empty, unless everyone knows what comes next.
  conceal(after, facts, { unseenEvents }) {
    after.events = after.events.filter((event) => !unseenEvents.includes(event));
    after.unseenEvents = unseenEvents;
    return facts.filter(
      (fact) => fact.type !== 'eventTurnedUp' || !unseenEvents.includes(fact.event),
    );
  },
};
