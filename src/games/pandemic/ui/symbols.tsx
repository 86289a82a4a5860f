import { Archive, PlaneTakeoff, type LucideIcon } from 'lucide-react';
import type { RoleSymbolProps } from '../../../ui';
import type { EventCard, Role } from '../rules';

type SymbolName = Role | EventCard | 'epidemic' | 'outbreak' | 'station';

/** Strokes on a grid of 24, few enough to survive on a pawn. */
const STROKES: Record<SymbolName, string> = {
  medic: 'M2.5 12.5h4.5l2.8-7 4.4 13 2.8-6h4.5',
  scientist: 'M8.5 3.5h7M10 3.5v6l-5 10h14l-5-10v-6M7.8 14.5h8.4',
  researcher: 'M12 7.5 3.5 5.5v11.5l8.5 2 8.5-2V5.5ZM12 7.5V19',
  dispatcher: 'M12 10.5V21M12 10h.01M7.8 5.8a6 6 0 0 0 0 8.4M16.2 5.8a6 6 0 0 1 0 8.4M8.5 21h7',
  'operations-expert': 'M8 20.5V4l11.5 4.5H3.5L8 4M4.5 20.5h7M17 8.5v5m-2 0h4v3.5h-4Z',
  'quarantine-specialist': 'M12 3.5 4.5 6.5c0 7 2 11.5 7.5 14.5 5.5-3 7.5-7.5 7.5-14.5ZM8.5 11.5h7',
  'contingency-planner': 'M12 21v-8L5 5.5M12 13l7-7.5M4.5 10.5V5H10M14 5h5.5v5.5',
  airlift: 'M4 4h16M12 4v4M6.5 14.5 12 9l5.5 5.5M12 9v12',
  'government-grant': 'M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12ZM12 8.5v7M8.5 12h7',
  'one-quiet-night': 'M10 4a8.3 8.3 0 1 0 10 10A8 8 0 0 1 10 4ZM17 5h.01',
  forecast: 'M4 6h8M4 12h6M4 18h8M18 4v16M15 7l3-3 3 3M15 17l3 3 3-3',
  'resilient-population': 'M3 12.5a9 9 0 0 1 18 0ZM12 12.5v6a2.2 2.2 0 0 1-4.4 0',
  epidemic: 'M12 12h.01M8.2 8.2a5.4 5.4 0 1 1 0 7.6M17.5 4.2A9.5 9.5 0 1 0 17.5 19.8',
  outbreak:
    'M12 3v4M12 17v4M3 12h4M17 12h4M5.6 5.6l2.9 2.9M15.5 15.5l2.9 2.9M18.4 5.6l-2.9 2.9M8.5 15.5l-2.9 2.9',
  station: 'M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12Z',
};

/** For the buttons of the roles' moves. */
export const POWER_ICONS: Partial<Record<string, LucideIcon>> = {
  retrieve: Archive,
  operationsFlight: PlaneTakeoff,
};

export function Sign({ name, size = 24 }: { name: SymbolName; size?: number }) {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth={2.4}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={STROKES[name]} />
    </svg>
  );
}

export function RoleSymbol({ role, size }: RoleSymbolProps) {
  return <Sign name={role as Role} size={size} />;
}
