export { HintButton, HintPanel, planLetter } from './HintPanel';
export { TeamTalk } from './TeamTalk';
export { useHints, type Hints } from './useHints';
