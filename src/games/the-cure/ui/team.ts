import type { TeamDefinition } from '../../../ui/team';
import { sayPoint } from '../../core/talk/words';
import { REGIONS, type TheCure } from '../rules';
import { regionOfTask } from '../talk';
import type { TheCureWords } from '../words';
import { wishesFor } from './logic/wishes';
import { Pawn } from './Pawn';

export const team: TeamDefinition<TheCure, TheCureWords> = {
  Pawn,
  places: () => REGIONS.map((region) => ({ type: 'region', region })),
  items: () => [],
  nameItem: (_words, { id }) => id,
  optionsAbout: (view, seat, subject) =>
    subject.kind === 'seat' && subject.seat !== seat
      ? wishesFor(view, seat, subject.seat).map((wish) => ({ to: subject.seat, wish }))
      : [],
  placeOf(_view, task) {
    const region = regionOfTask(task);
    return region === null ? null : { type: 'region', region };
  },
  labelOf: (words, wish) => sayPoint(words, 'wish', wish),
  withAsker: ['meet', 'give'],
  forbidding: ['keep', 'save'],
  transferable: ['go', 'treat', 'sample', 'collect'],
};
