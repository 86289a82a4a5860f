export { branch } from './branch';
export { toPlaythrough, turnsOf, type Playthrough, type Turn } from './playthrough';
export { diagnosticOf, formatDiagnostic, formatInEnglish, syntaxDiagnostic } from './diagnostics';
export * from './format';
export { parseRecord, readRecord } from './read';
export { replay, type Replay } from './replay';
export { narrate, reportOn } from './report';
export { warningsOf } from './warnings';
export { recordInSteps, toRecordedMove, writeRecord } from './write';
