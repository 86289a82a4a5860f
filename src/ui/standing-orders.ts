import { useEffect, useEffectEvent } from 'react';
import * as z from 'zod/mini';
import { ORDERS, ORDERS_KEY, type Orders } from '../games/core/orders';
import type { SettingsLink } from './board';
import { Stored, useStored } from './stored';

/** The orders with which this browser's person starts at a slow table. `null` until they have said. */
export const storedOrders = new Stored<Orders | null>(
  `preference.${ORDERS_KEY}`,
  z.literal(ORDERS),
  null,
);

const ordersIn = (link?: SettingsLink) => ORDERS.find((each) => each === link?.values[ORDERS_KEY]);

/** The seat's orders, and a way to give others, for this table and the person's next ones. */
export function useOrders(link?: SettingsLink): [Orders | null, (orders: Orders) => void] {
  const remembered = useStored(storedOrders);
  function give(orders: Orders) {
    link?.change({ [ORDERS_KEY]: orders });
    storedOrders.write(orders);
  }
  return [ordersIn(link) ?? remembered, give];
}

/** A new seat gets the browser's orders, and a new browser those of its seat. */
export function useCarriedOrders(link: SettingsLink): void {
  const own = ordersIn(link);
  const carry = useEffectEvent(() => {
    const remembered = storedOrders.read();
    if (own && !remembered) storedOrders.write(own);
    if (remembered && !own) link.change({ [ORDERS_KEY]: remembered });
  });
  const remembered = useStored(storedOrders);
  useEffect(() => carry(), [own, remembered]);
}
