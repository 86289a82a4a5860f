/** The sounds, by priority: of several at once, only the first is played. */
export const CUES = [
  'won',
  'lost',
  'epidemic',
  'outbreak',
  'cure',
  'turn',
  'infect',
  'treat',
  'dice',
  'card',
  'move',
] as const;

export type Cue = (typeof CUES)[number];
