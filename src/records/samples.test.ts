// Whole games that a released version exported, with where it said that they end.
import { readFileSync } from 'node:fs';
import { readRecord, replay, reportOn } from '.';
import { toPlaythrough } from './playthrough';

const read = (file) => readFileSync(`src/records/testing/fixtures/${file}`);

test.each(['1-pandemic', '1-the-cure'])('the sample %s replays to the same end', (name) => {
  const record = readRecord(read(`${name}.json`));
  const report = JSON.stringify(reportOn(record.game, replay(record)));
  expect(JSON.parse(report)).toMatchObject(JSON.parse(read(`${name}.report.json`)));
});

test.each(['1-pandemic', '1-the-cure'])('the log of %s opens with its first turn', (name) => {
  const record = readRecord(read(`${name}.json`));
  const { states } = toPlaythrough(record);
  for (const { opening } of [replay(record).match.G, states[0], states.at(-1)]) {
    expect(opening).toEqual([{ type: 'turn', seat: record.start.current, number: 1 }]);
  }
});
