export { HintButton, planLetter } from './HintPanel';
export type { Hints } from './useHints';
export { AskAbout } from './AskAbout';
export { AskOptions } from './AskOptions';
export type { Item, Subject, TeamDefinition } from './definition';
export { marksAt, type Mark } from './marks';
export { pointable } from './pointing';
export { Justification, wordsOf } from './RemarkLine';
export { TeamPanel } from './TeamPanel';
