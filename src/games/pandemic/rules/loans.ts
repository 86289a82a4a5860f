import type { Player } from './state';
import type { Card } from './vocabulary';

/** A loan also ends when the card leaves its holder, so that a retrieved event is not lent. */
export function endLoan(player: Player, card: Card): void {
  player.lent &&= player.lent.filter((lent) => lent !== card);
  if (!player.lent?.length) delete player.lent;
}
