import type { Pandemic } from '../../../src/games/pandemic/rules';
import english from '../../../src/games/pandemic/talk/locales/en.json';
import { definePartner } from '../../partner/types';
import { actsIn, canFollow, DEEDS } from './deeds';
import { REASONS } from './reasons';
import { REQUESTS } from './requests';
import { WISHES } from './wishes';

export const partner = definePartner<Pandemic>({
  english,
  options: { consent: 'ask' },
  wishes: REQUESTS,
  intentions: ['go', 'treat', 'build', 'cure', 'collect', 'handOver'],
  detours: ['go', 'lift'],
  checks: { wishes: WISHES, actsIn, deeds: DEEDS, reasons: REASONS, canFollow },
});
