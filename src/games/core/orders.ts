/**
 * When a person at a slow table wants to be woken for an event that they could play: in every
 * window, once a turn, only in a turn with an epidemic, or never. The server passes the others.
 */
export const ORDERS = ['always', 'turn', 'epidemic', 'never'] as const;
export type Orders = (typeof ORDERS)[number];

/** The seat's setting that holds them. */
export const ORDERS_KEY = 'orders';
