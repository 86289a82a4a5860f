import { Eye, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { DiseaseShape } from '../../../../ui';
import type { Tone } from '../../../../ui/shell';
import { CITY, EVENT, EVENTS, type Fact } from '../../rules';
import { Sign } from '../symbols';

export function iconOf(fact: Fact, size = 14): ReactNode {
  switch (fact.type) {
    case 'epidemic':
    case 'outbreak':
      return <Sign name={fact.type} size={size} />;
    case 'event':
    case 'strainCard':
    case 'mutation':
    case 'mutationFlip':
      return <Sign name={fact.card} size={size} />;
    case 'strainNamed':
    case 'extraFlip':
      return <Sign name="strain" size={size} />;
    case 'roleChanged':
      return <Sign name={fact.role} size={size} />;
    case 'previewed':
      return <Eye size={size} aria-hidden />;
    case 'infectionSkipped':
      return <Sign name={EVENTS.find((card) => EVENT[card].skipsInfection)!} size={size} />;
    case 'built':
      return <Sign name="station" size={size} />;
    case 'blocked':
      return <ShieldCheck size={size} aria-hidden />;
    case 'infectionCard':
      return <DiseaseShape color={CITY[fact.city].color} size={size - 3} hollow />;
    default:
      return 'color' in fact && <DiseaseShape color={fact.color} size={size - 3} />;
  }
}

const TONES: Partial<Record<Fact['type'], Tone>> = {
  cured: 'good',
  eradicated: 'good',
  blocked: 'good',
  infectionSkipped: 'good',
  epidemic: 'warning',
  intensified: 'warning',
  strainNamed: 'warning',
  strainCard: 'warning',
  cubesLost: 'warning',
  extraFlip: 'warning',
  mutation: 'warning',
  resurfaced: 'danger',
  outbreak: 'danger',
};

export function toneOf(fact: Fact): Tone | undefined {
  if (fact.type === 'ended') return fact.won ? 'good' : 'danger';
  return TONES[fact.type];
}
