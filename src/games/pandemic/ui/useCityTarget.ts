import type { MouseEvent, PointerEvent } from 'react';
import type { City } from '../rules';
import { clickOn } from './logic/offers';
import { useBoard } from './context';

/** What it means to point at, or to pick, something that stands for `city`. */
export function useCityTarget(city: City) {
  const { selection, offers, dispatch, playOrWarn, pointAt } = useBoard();

  function pick() {
    const result = clickOn(city, selection.tool, offers.get(city));
    if ('moves' in result) playOrWarn(...result.moves);
    else dispatch(result);
  }

  const pointer = {
    onPointerEnter: ({ pointerType }: PointerEvent) => pointerType !== 'touch' && pointAt(city),
    onPointerLeave: () => pointAt(null),
    onClick(event: MouseEvent) {
      event.stopPropagation();
      pick();
    },
  };
  return { pick, pointer };
}
