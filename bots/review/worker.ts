// The entry point of the browser's review thread. It is sent a file, and answers turn by turn.
import { readRecord, toPlaythrough } from '../../src/records';
import { loadBots } from '../index';
import { analyze } from './analyze';

async function review(bytes: Uint8Array): Promise<void> {
  const playthrough = toPlaythrough(readRecord(bytes));
  const bots = await loadBots(playthrough.game.rules.name);
  for (const turn of analyze(playthrough, bots.reviewer())) postMessage(turn);
}

// A rejection alone would not reach the page.
addEventListener('message', ({ data }) => review(data).catch(reportError));
