// Apart from the kit's index, which the home page loads: the shell brings the rules engine along.
export { BoardShell } from './BoardShell';
export { useShellContext, type ShellState } from './context';
export type { BoardDefinition } from './definition';
export type { Tone } from './Log';
export { useShell } from './useShell';
