// cordon arena --bot ./careful-bot.js,expert
const PREFERRED = ['cure', 'findCure', 'treat'];

/**
 * Cures or treats whenever it can, and otherwise makes any legal move.
 * @type {import('cordon').OwnBot}
 */
export default function carefulBot(view, seat, { rules, seed }) {
  const moves = rules.legalMoves(view, seat);
  const [best] = PREFERRED.flatMap((name) => moves.filter((move) => move.name === name));
  return best ?? moves[seed % moves.length];
}
