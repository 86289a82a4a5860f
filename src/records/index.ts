export * from './format';
export { parseRecord, readRecord } from './read';
export { replay, type Replay } from './replay';
export { narrate, reportOn, type Report } from './report';
export { writeRecord, type History } from './write';
