import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Point {
  x: number;
  y: number;
}

/** A browser with one tab, and the little that the tests ask of it. */
export interface Tab {
  goto(url: string): Promise<void>;
  /** Runs a function in the page. It can use nothing but its argument. */
  run<Argument, Result>(
    script: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  /** A real click, which the browser counts as a person's. */
  click(point: Point): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** The first of these programs that is on the path. */
export function findProgram(names: string[], debianPackage: string): string {
  const folders = process.env.PATH!.split(delimiter);
  const path = names.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the path. Debian has it in ${debianPackage}.`);
  return path;
}

/** Runs in the page. It notes what nothing caught, and what the security policy blocked. */
export function noteFaults() {
  if (window['faults']) return;
  const faults: string[] = (window['faults'] = []);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI, sourceFile }) =>
    faults.push(`Blocked ${blockedURI} in ${sourceFile}`),
  );
}
