// The shell is the part of a board that every game shares.
export { BoardShell } from './BoardShell';
export { useShellContext, type ShellState } from './context';
export type { BoardDefinition } from './definition';
export type { Tone } from './Log';
export { useShell } from './useShell';
