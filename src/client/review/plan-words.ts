import type { Slip } from '../../../bots/review/types';
import type { GameTypes, Seat, Voice } from '../../games/core';
import { describePlan as pandemic } from '../../games/pandemic/ui/plan-words';
import { describePlan as theCure } from '../../games/the-cure/ui/plan-words';
import type { Reviewed } from './reviewed';

interface PlanWords {
  // Declared as a method, so that one game's can stand in a table of every game's.
  say(voice: Voice, view: GameTypes['view'], seat: Seat, moves: GameTypes['move'][]): string[];
}

const PLAN_WORDS: Record<string, PlanWords['say']> = { pandemic, 'the-cure': theCure };

export const sayBetterPlan = ({ course, voice }: Reviewed, { at, seat, better }: Slip): string =>
  PLAN_WORDS[course.game.rules.name](voice, course.states[at], seat, better).join(' · ');
