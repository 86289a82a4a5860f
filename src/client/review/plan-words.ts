import type { Slip } from '../../../bots/review/types';
import type { GameTypes, Seat, Voice } from '../../games/core';
import { describePlan as pandemic } from '../../games/pandemic/ui/plan-words';
import { describePlan as theCure } from '../../games/the-cure/ui/plan-words';
import { planLine } from '../../ui/team/plan-line';
import type { Reviewed } from './reviewed';

interface PlanWords {
  // Declared as a method, so that one game's can stand in a table of every game's.
  say(voice: Voice, view: GameTypes['view'], seat: Seat, moves: GameTypes['move'][]): string[];
}

const PLAN_WORDS: Record<string, PlanWords['say']> = { pandemic, 'the-cure': theCure };

const sayPlan = ({ playthrough, voice }: Reviewed, { at, seat }: Slip, moves: Slip['better']) =>
  planLine(PLAN_WORDS[playthrough.game.rules.name](voice, playthrough.states[at], seat, moves));

export const sayBetterPlan = (reviewed: Reviewed, slip: Slip): string =>
  sayPlan(reviewed, slip, slip.better);

export const sayPlayedPlan = (reviewed: Reviewed, slip: Slip): string =>
  sayPlan(reviewed, slip, slip.played);
