import type { Problem } from '../../protocol';

/**
 * Sends moves in order, and stops at the first refusal. Only the first was chosen on a state that
 * the player saw, so a later one that crosses a teammate's is tried once more: the rules judge it.
 */
export async function sendPlan<Move>(
  moves: Move[],
  send: (move: Move) => Promise<Problem | null>,
): Promise<Problem | null> {
  for (const [index, move] of moves.entries()) {
    let problem = await send(move);
    if (index > 0 && problem?.code === 'staleState') problem = await send(move);
    if (problem) return problem;
  }
  return null;
}
