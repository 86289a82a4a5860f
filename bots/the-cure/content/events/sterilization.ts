import { sterilization as card } from '../../../../src/games/the-cure/content/events/sterilization';
import { colorsToClear } from '../../model/heuristics';
import { clearCenter } from '../../model/pieces';
import type { EventBot } from '../types';

export const sterilization: EventBot = {
  toClear: (position, sparing) => colorsToClear(position, card.inputs.colors.most, sparing),
  effect: clearCenter,
};
