// The entry point of the browser's review thread. It is sent a file, and answers turn by turn.
import { readRecord, retrace } from '../../src/records';
import { loadBots } from '../index';
import { analyze } from './analyze';

async function review(bytes: Uint8Array): Promise<void> {
  const course = retrace(readRecord(bytes));
  const bots = await loadBots(course.game.rules.name);
  for (const turn of analyze(course, bots.reviewer())) postMessage(turn);
}

// A rejection alone would not reach the page.
addEventListener('message', ({ data }) => review(data).catch(reportError));
