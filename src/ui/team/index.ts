export { HintButton, planLetter } from './HintPanel';
export { TeamTalk } from './TeamTalk';
export type { Hints } from './useHints';
