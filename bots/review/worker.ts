// The entry point of the browser's review thread.
import { parseRecord, retrace } from '../../src/records';
import { loadBots } from '../index';
import { analyze } from './analyze';

async function review(file: unknown): Promise<void> {
  const course = retrace(parseRecord(file));
  const bots = await loadBots(course.game.rules.name);
  for (const turn of analyze(course, bots.reviewer())) postMessage(turn);
}

// A rejection alone would not reach the page.
addEventListener('message', ({ data }) => review(data).catch(reportError));
