import type { MouseEvent, PointerEvent } from 'react';
import type { City } from '../rules';
import { clickOn } from './logic/offers';
import { useTable } from './table';

/** What it means to point at, or to pick, something that stands for `city`. */
export function useCityTarget(city: City) {
  const { selection, offers, choose, send, pointAt } = useTable();

  function pick() {
    const result = clickOn(city, selection.tool, offers.get(city));
    if ('moves' in result) send(...result.moves);
    else choose(result);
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
