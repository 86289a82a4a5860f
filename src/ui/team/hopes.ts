import type { GameTypes, Seat, Talk } from '../../games/core';

/** The talk without the hopes that no longer stand, so that nothing shows them. */
export function keepHopes<T extends GameTypes>(
  talk: Talk<T>,
  stands: (hope: T['topics']['hope'], seat: Seat) => boolean,
): Talk<T> {
  const remarks = talk.remarks.map(({ seat, remark, ...said }) => {
    const isStale = remark.kind === 'explain' && remark.hope && !stands(remark.hope, seat);
    return { ...said, seat, remark: isStale ? { ...remark, hope: null } : remark };
  });
  return { ...talk, remarks };
}
