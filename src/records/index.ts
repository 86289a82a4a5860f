export { branch } from './branch';
export { retrace, type Course, type Turn } from './course';
export * from './format';
export { decodeRecord, parseRecord, readRecord } from './read';
export { replay, type Replay } from './replay';
export { narrate, reportOn, type Report } from './report';
export { writeRecord, type History } from './write';
