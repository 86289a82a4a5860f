import type { TeamDefinition } from '../../../../ui/team';
import { sayPoint } from '../../../core/talk/words';
import { COLORS, REGIONS, type EventId, type TheCure } from '../../rules';
import { regionOfTask } from '../../talk';
import type { TheCureWords } from '../../words';
import { Pawn } from '../Pawn';
import { colorsHeldBy, optionsAbout } from './options';
import { centerSubject, eventSubject, placeAt, samplesSubject } from './subjects';

export const team: TeamDefinition<TheCure, TheCureWords> = {
  Pawn,
  places: () => REGIONS.map(placeAt),
  items: (view) => [
    ...view.players.flatMap((_, seat) =>
      colorsHeldBy(view, seat).map((color) => samplesSubject(color, seat)),
    ),
    ...COLORS.map(centerSubject),
    ...view.events.map(eventSubject),
  ],
  nameItem(words, { id, holder }) {
    if (!COLORS.some((color) => color === id)) return words.event(id as EventId);
    return words.say(holder === null ? 'team.center' : 'team.samples', { color: id });
  },
  optionsAbout,
  placeOf(_view, task) {
    const region = regionOfTask(task);
    return region === null ? null : placeAt(region);
  },
  labelOf(words, wish) {
    if (wish.type === 'luck') return words.say(`team.luck.${wish.level}`);
    return wish.type === 'handOver'
      ? words.say('team.handOver', wish)
      : sayPoint(words, 'wish', wish);
  },
  withAsker: ['meet', 'give'],
  forbidding: ['keep', 'save'],
  transferable: ['go', 'treat', 'clear', 'sample', 'collect', 'buy'],
};
