import type { MouseEvent, PointerEvent } from 'react';
import type { City } from '../rules';
import { clickOn } from './logic/offers';
import { useBoard } from './context';

/** What it means to point at, or to pick, something that stands for `city`. */
export function useCityTarget(city: City) {
  const { selection, offers, follow, pointAt } = useBoard();
  const pick = () => follow(clickOn(city, selection.tool, offers.get(city)));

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
