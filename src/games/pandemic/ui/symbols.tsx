import {
  Archive,
  HandHelping,
  Library,
  PlaneTakeoff,
  TestTube,
  type LucideIcon,
} from 'lucide-react';
import type { RoleSymbolProps } from '../../../ui';
import type { Role } from '../rules';

const HELIX = 'M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18M8.5 5.5h7M8.5 18.5h7';

/** Strokes on a grid of 24, few enough to survive on a pawn. */
const STROKES = {
  medic: 'M2.5 12.5h4.5l2.8-7 4.4 13 2.8-6h4.5',
  scientist: 'M8.5 3.5h7M10 3.5v6l-5 10h14l-5-10v-6M7.8 14.5h8.4',
  researcher: 'M12 7.5 3.5 5.5v11.5l8.5 2 8.5-2V5.5ZM12 7.5V19',
  dispatcher: 'M12 10.5V21M12 10h.01M7.8 5.8a6 6 0 0 0 0 8.4M16.2 5.8a6 6 0 0 1 0 8.4M8.5 21h7',
  'operations-expert': 'M8 20.5V4l11.5 4.5H3.5L8 4M4.5 20.5h7M17 8.5v5m-2 0h4v3.5h-4Z',
  'quarantine-specialist': 'M12 3.5 4.5 6.5c0 7 2 11.5 7.5 14.5 5.5-3 7.5-7.5 7.5-14.5ZM8.5 11.5h7',
  'contingency-planner': 'M12 21v-8L5 5.5M12 13l7-7.5M4.5 10.5V5H10M14 5h5.5v5.5',
  archivist: 'M5 4.5v15M10 4.5v15M14.5 6l5 13M3 19.5h18',
  'containment-specialist': 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10.8 10.8h2.4v2.4h-2.4Z',
  epidemiologist: 'M3 20.5h18M3.5 16C8 16 8 4.5 12 4.5S16 16 20.5 16',
  'field-operative':
    'M12 21c-4-4.5-6.5-7.5-6.5-11a6.5 6.5 0 0 1 13 0c0 3.5-2.5 6.5-6.5 11ZM12 10h.01',
  generalist: 'M5.2 5v14M9.7 5v14M14.3 5v14M18.8 5v14M2.5 16l19-8',
  troubleshooter: 'M10 3.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13ZM15 15l5.5 5.5',

  airlift: 'M4 4h16M12 4v4M6.5 14.5 12 9l5.5 5.5M12 9v12',
  'government-grant': 'M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12ZM12 8.5v7M8.5 12h7',
  'one-quiet-night': 'M10 4a8.3 8.3 0 1 0 10 10A8 8 0 0 1 10 4ZM17 5h.01',
  forecast: 'M4 6h8M4 12h6M4 18h8M18 4v16M15 7l3-3 3 3M15 17l3 3 3-3',
  'resilient-population': 'M3 12.5a9 9 0 0 1 18 0ZM12 12.5v6a2.2 2.2 0 0 1-4.4 0',
  'borrowed-time': 'M6 4h12L6 20h12Z',
  'commercial-travel-ban': 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18ZM7.5 12h9',
  'mobile-hospital': 'M3 5h12l6 6v6H3ZM7 20.5h.01M17 20.5h.01M9.5 8.5v5M7 11h5',
  'new-assignment': 'M5 6.5h14v14H5ZM12 3v5M12 12.5h.01M9 16.5h6',
  'rapid-vaccine-deployment': 'M13.5 6.5l4 4-8 8h-4v-4ZM16 8l3-3M17 3l4 4M5.5 18.5 3 21',
  're-examined-research': 'M5 14a7.5 7.5 0 1 0 2.5-7.6L4.5 9M4.5 4v5h5',
  'remote-treatment':
    'M12 5.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13ZM12 2.5v6M12 15.5v6M2.5 12h6M15.5 12h6',
  'special-orders': 'M3.5 6h17v12.5h-17ZM3.5 7l8.5 6.5L20.5 7',

  'chronic-effect': 'M12 12c-2.5-5.5-9-5.5-9 0s6.5 5.5 9 0 9-5.5 9 0-6.5 5.5-9 0Z',
  'complex-molecular-structure':
    'M12 3a2.5 2.5 0 1 0 .01 0M5.5 15.5a2.5 2.5 0 1 0 .01 0M18.5 15.5a2.5 2.5 0 1 0 .01 0M12 8v5l-4.3 3.3M12 13l4.3 3.3',
  'government-interference': 'M5.5 11h13v9.5h-13ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  'rate-effect': 'M5 5l7 7-7 7M13 5l7 7-7 7',
  'slippery-slope': 'M3.5 7v13h17ZM16 5.5a2.5 2.5 0 1 0 .01 0',
  'hidden-pocket': 'M5 4.5h14V14l-7 6.5L5 14ZM5 9.5h14',
  'unacceptable-loss': 'M4 4h16v16H4ZM9 9l6 6M15 9l-6 6',
  'uncounted-populations': 'M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.3.7-2 1.5-2 3M12 20h.01',

  'mutation-1': HELIX,
  'mutation-2': HELIX,
  'mutation-threatens': 'M12 3.5 21.5 20h-19ZM12 10.5v3M12 16.8h.01',
  'mutation-spreads':
    'M12 20.5V4M9 6.5l3-3 3 3M12 20.5 4 11M3.5 15v-4.5H8M12 20.5 20 11M20.5 15v-4.5H16',
  'mutation-intensifies': 'M5 12l7-7 7 7M5 20l7-7 7 7',

  strain: 'M13.5 3 5.5 13.5H12L10.5 21l8-10.5H12Z',
  epidemic: 'M12 12h.01M8.2 8.2a5.4 5.4 0 1 1 0 7.6M17.5 4.2A9.5 9.5 0 1 0 17.5 19.8',
  outbreak:
    'M12 3v4M12 17v4M3 12h4M17 12h4M5.6 5.6l2.9 2.9M15.5 15.5l2.9 2.9M18.4 5.6l-2.9 2.9M8.5 15.5l-2.9 2.9',
  station: 'M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12Z',
};

export type SymbolName = keyof typeof STROKES;

/** For the buttons of the roles' moves. */
export const POWER_ICONS: Partial<Record<string, LucideIcon>> = {
  retrieve: Archive,
  operationsFlight: PlaneTakeoff,
  archive: Library,
  consult: HandHelping,
  collect: TestTube,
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
