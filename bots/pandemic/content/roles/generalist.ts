import { At, Phase } from '../../model/layout';
import { hasUsedPower, usePower } from '../../model/position';
import type { RoleBot } from '../types';

/** His power is the fifth action, which one who takes the role in his turn gets at once. */
export const generalist: RoleBot = {
  worth: 0.1,
  hasUsedPower: (view) => view.wasGeneralist || view.players[view.current].role === 'generalist',
  onTurnBegin: usePower,
  onAssign(position, seat) {
    const isActing = seat === position[At.Current] && position[At.Phase] === Phase.Actions;
    if (!isActing || hasUsedPower(position)) return;
    position[At.ActionsLeft]++;
    usePower(position);
  },
};
