import type { AnalysisUi } from '../../../../ui/setup';
import type { CureSetup } from '../../analysis/setup';
import { setOf } from '../../rules';
import type { TheCureWords } from '../../words';
import { Answers } from './Answers';
import { Dice, Pawns, Samples } from './board-steps';
import { withTable } from './edits';
import { Events, Progress } from './other-steps';

export const analysisUi: AnalysisUi<CureSetup, TheCureWords> = {
  rolesOf: () => setOf().roles,
  withTable,
  steps: [
    { name: 'pawns', fields: /\.region$/, Body: Pawns },
    { name: 'dice', fields: /\.(regions|center|cdc)/, Body: Dice },
    { name: 'samples', fields: /samples|\.players$/, Body: Samples },
    { name: 'events', fields: /\.(event|buried)/, Body: Events },
    { name: 'progress', fields: /\.(cured|helicopters)/, Body: Progress },
  ],
  Answers,
};
