import type { View } from '../../rules';

/** The first and the last place in the player deck, from 1, where the next epidemic can lie. */
export function nextEpidemic({ playerPiles }: Pick<View, 'playerPiles'>) {
  let above = 0;
  for (const { size, epidemics } of playerPiles) {
    if (epidemics > 0) return { first: above + 1, last: above + size - epidemics + 1 };
    above += size;
  }
  return null;
}
