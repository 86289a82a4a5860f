import { DiseaseShape, SeatToken } from '../../../ui';
import type { Color } from '../rules';

const CITIES: { x: number; y: number; color: Color }[] = [
  { x: 20, y: 30, color: 'blue' },
  { x: 70, y: 15, color: 'black' },
  { x: 102, y: 68, color: 'red' },
  { x: 34, y: 98, color: 'yellow' },
];

export function Cover() {
  return (
    <svg viewBox="0 0 120 116" aria-hidden>
      <path
        d="M34 98 20 30 70 15 102 68 34 98 58 58 70 15M58 58 102 68"
        fill="none"
        stroke="var(--route)"
        strokeWidth={1.25}
      />
      <path d="M20 30 58 58" stroke="var(--accent)" strokeWidth={2.5} strokeDasharray="4 3" />
      {CITIES.map((city) => (
        <g key={city.color}>
          <circle cx={city.x} cy={city.y} r={14} fill="var(--bg)" stroke="var(--line-strong)" />
          <DiseaseShape {...city} size={15} />
        </g>
      ))}
      <SeatToken seat={0} x={58} y={58} size={24} active />
    </svg>
  );
}
