import type { TheCure } from '../../../src/games/the-cure/rules';
import english from '../../../src/games/the-cure/talk/locales/en.json';
import { definePartner } from '../../partner/types';
import { actsIn, canFollow, DEEDS } from './deeds';
import { REASONS } from './reasons';
import { REQUESTS } from './requests';
import { WISHES } from './wishes';

export const partner = definePartner<TheCure>({
  english,
  wishes: REQUESTS,
  intentions: ['go', 'treat', 'sample', 'collect', 'handOver'],
  detours: ['go', 'lift'],
  checks: { wishes: WISHES, actsIn, deeds: DEEDS, reasons: REASONS, canFollow },
});
