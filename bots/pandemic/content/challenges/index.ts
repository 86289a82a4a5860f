import type { MutationCard, StrainCard } from '../../../../src/games/pandemic/rules';
import { chronicEffect } from './chronic-effect';
import { complexMolecularStructure } from './complex-molecular-structure';
import { governmentInterference } from './government-interference';
import { hiddenPocket } from './hidden-pocket';
import { mutationIntensifies } from './mutation-intensifies';
import { mutationSpreads } from './mutation-spreads';
import { mutationThreatens } from './mutation-threatens';
import { rateEffect } from './rate-effect';
import { slipperySlope } from './slippery-slope';
import { unacceptableLoss } from './unacceptable-loss';
import { uncountedPopulations } from './uncounted-populations';
import type { MutationBot, StrainBot } from '../types';

// These cards place cubes, which asks the roles. So they cannot be listed in `../index.ts`.

export const STRAIN_BOTS: Record<StrainCard, StrainBot> = {
  'chronic-effect': chronicEffect,
  'complex-molecular-structure': complexMolecularStructure,
  'government-interference': governmentInterference,
  'rate-effect': rateEffect,
  'slippery-slope': slipperySlope,
  'hidden-pocket': hiddenPocket,
  'unacceptable-loss': unacceptableLoss,
  'uncounted-populations': uncountedPopulations,
};

export const MUTATION_BOTS: Record<MutationCard, MutationBot> = {
  'mutation-threatens': mutationThreatens,
  'mutation-spreads': mutationSpreads,
  'mutation-intensifies': mutationIntensifies,
};
