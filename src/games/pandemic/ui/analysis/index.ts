import type { AnalysisUi } from '../../../../ui/setup';
import { rolesOf } from '../../rules';
import type { PandemicWords } from '../../words';
import { Answers } from './Answers';
import { Cubes, Pawns, Stations } from './board-steps';
import { Discards, Hands, Infections } from './card-steps';
import { withTable, type Setup } from './edits';
import { Progress } from './Progress';

export const analysisUi: AnalysisUi<Setup, PandemicWords> = {
  rolesOf: ({ rules }) => rolesOf(rules),
  withTable,
  steps: [
    { name: 'pawns', fields: /\.city$/, Body: Pawns },
    { name: 'hands', fields: /\.(players$|hand|stored)/, Body: Hands },
    { name: 'cubes', fields: /\.cubes/, Body: Cubes },
    { name: 'stations', fields: /\.stations/, Body: Stations },
    {
      name: 'progress',
      fields: /\.(epidemics|cures|strain|lost|actions|specimens)/,
      Body: Progress,
    },
    { name: 'discards', fields: /\.player(s$|Discard|Deck)/, Body: Discards },
    { name: 'infections', fields: /\.infection/, Body: Infections },
  ],
  Answers,
};
