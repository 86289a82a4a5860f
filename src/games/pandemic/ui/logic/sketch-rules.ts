import type { SketchRules } from '../../../../ui/what-if/sketch';
import { imagine, type Pandemic } from '../../rules';

export const sketchRules: SketchRules<Pandemic> = { imagine, lastMoves: ['endActions'] };
