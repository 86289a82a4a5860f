import { DiseaseShape } from '../../../../ui';
import type { Tone } from '../../../../ui/shell';
import type { Fact } from '../../rules';
import { EVENT_DRAWINGS, SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';

export function iconOf(fact: Fact) {
  if (fact.type === 'biohazard' || fact.type === 'epidemic' || fact.type === 'outbreak') {
    return <Icon drawing={SYMBOLS[fact.type]} size={14} />;
  }
  if ('event' in fact) return <Icon drawing={EVENT_DRAWINGS[fact.event]} size={14} />;
  return 'color' in fact ? <DiseaseShape color={fact.color} size={12} /> : null;
}

const TONES: Partial<Record<Fact['type'], Tone>> = {
  biohazard: 'warning',
  cureFailed: 'warning',
  epidemic: 'danger',
  outbreak: 'danger',
  cured: 'good',
};

export const toneOf = (fact: Fact) => TONES[fact.type];
