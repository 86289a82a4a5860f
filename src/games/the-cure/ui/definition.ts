import type { BoardDefinition } from '../../../ui/shell';
import { theCureRules } from '../game';
import type { TheCure } from '../rules';
import { theCureWords, type TheCureWords } from '../words';
import { cueOf, isKeyFact } from './logic/news';
import { applyMove } from './logic/scene';
import { sketchRules } from './logic/sketch-rules';
import { durationOf } from './logic/pacing';
import { describePlan } from './plan-words';
import { iconOf, toneOf } from './panels/log-marks';
import { team } from './team/definition';

export const theCureBoard: BoardDefinition<TheCure, TheCureWords> = {
  rules: theCureRules,
  words: theCureWords,
  applyMove,
  durationOf,
  isNews: () => true,
  animatesList: false,
  cueOf,
  isKeyFact,
  iconOf,
  toneOf,
  describePlan,
  team,
  sketchRules,
  tally: (view) => ({
    cures: view.cured.length,
    outbreaks: view.outbreaks,
    turns: view.turn,
    marker: view.track,
  }),
};
