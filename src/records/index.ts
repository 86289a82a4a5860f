export { branch } from './branch';
export { retrace, type Course, type Turn } from './course';
export { flawOf, sayFlaw, sayFlawInEnglish, syntaxFlawIn } from './flaws';
export * from './format';
export { parseRecord, readRecord } from './read';
export { replay, type Replay } from './replay';
export { narrate, reportOn } from './report';
export { recordInSteps, writeRecord } from './write';
