import { isDraft, type Draft, type MatchState } from './state';
import type { AnyFact, GameTypes } from './types';

/**
 * Turns what one version of a game stored into what the next one reads. Each function is pure, and
 * is left out if its part did not change. Moves need none: records promise their form for good.
 */
export interface Upgrade {
  draft?(draft: Draft): Draft;
  /** Must keep the fields that it does not know, since the core stores its own beside the game's. */
  state?(state: GameTypes['state']): GameTypes['state'];
  fact?(fact: AnyFact): AnyFact;
}

export const upgradeFacts = ({ fact }: Upgrade, facts: AnyFact[]): AnyFact[] =>
  fact ? facts.map((old) => fact(old)) : facts;

/** Also upgrades what `G` holds of its own past: the opening's facts, and the state to undo to. */
export function upgradeG(upgrade: Upgrade, G: MatchState): MatchState {
  if (isDraft(G)) return upgrade.draft?.(G) ?? G;
  const withOpening = { ...G, opening: upgradeFacts(upgrade, G.opening) };
  const upgraded = (upgrade.state?.(withOpening) ?? withOpening) as typeof G;
  const { undo } = G.secret;
  if (!undo) return upgraded;
  const start = { ...undo.from, secret: { ...G.secret, undo: null } } as typeof G;
  const { secret, ...from } = upgradeG(upgrade, start) as typeof G;
  return { ...upgraded, secret: { ...upgraded.secret, undo: { ...undo, from } } };
}
