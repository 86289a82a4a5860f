import type { BoardDefinition } from '../../../ui/shell';
import { pandemicRules } from '../game';
import { playerCardsLeft, type Pandemic } from '../rules';
import { pandemicWords, type PandemicWords } from '../words';
import { cueOf, isKeyFact, isNews } from './logic/news';
import { durationOf } from './logic/pacing';
import { applyMove } from './logic/scene';
import { sketchRules } from './logic/sketch-rules';
import { iconOf, toneOf } from './panels/log-marks';
import { describePlan } from './plan-words';
import { team } from './team/definition';

export const pandemicBoard: BoardDefinition<Pandemic, PandemicWords> = {
  rules: pandemicRules,
  words: pandemicWords,
  applyMove,
  durationOf,
  isNews,
  animatesList: true,
  cueOf,
  isKeyFact,
  iconOf,
  toneOf,
  describePlan,
  team,
  sketchRules,
  tally: (view) => ({
    cures: Object.keys(view.cures).length,
    outbreaks: view.outbreaks,
    turns: view.turn,
    cards: playerCardsLeft(view),
  }),
};
