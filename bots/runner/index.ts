export type { Due } from '../team/due';
export { BotUnavailable, stateSeenBy, type BotSeat, type Host } from './host';
export { IllegalMove } from './moves';
export { Pace } from './pace';
export { playMatch, type PlayOptions, type Voice } from './play-match';
export { enumerateFor, PolicyBot, type AsyncPolicy } from './policy-bot';
export { Runner } from './runner';
export { sleep } from './sleep';
