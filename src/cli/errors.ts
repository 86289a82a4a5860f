import type { Command } from 'commander';
import { printable } from '../games/core/printable';

/** Errors quote arguments, and the names and contents of files. Call it once all commands are added. */
export function withPrintableErrors(program: Command): Command {
  for (const command of program.commands) withPrintableErrors(command);
  return program.configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  });
}
