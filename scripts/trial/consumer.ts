// A program of somebody else's, which uses every export. It is compiled strictly, and then run.
import assert from 'node:assert/strict';
import type { Game } from 'boardgame.io';
import * as cordon from 'cordon';
import type { BotLevel, GameTypes, OwnBot, Pandemic, PlayView, Policy } from 'cordon';
import type { RecordFile, Rules, TheCure } from 'cordon';

const { imagine, InvalidRecord, loadBot, Match, recordOf, replayRecord } = cordon;

const games: Game[] = [cordon.pandemicGame, cordon.theCureGame];
assert.deepEqual(
  games.map(({ name }) => name),
  ['pandemic', 'the-cure'],
);

async function playOut<T extends GameTypes>(rules: Rules<T>, level: BotLevel) {
  const policy: Policy<T> = await loadBot(rules, level);
  const match = new Match(rules, { seats: 2, setupData: { randomRoles: true }, seed: 1 });

  const [first] = match.waitingFor;
  const view: PlayView<T> = match.view(first);
  assert.deepEqual(imagine(rules, view, 7).view(first).players, view.players);
  const bot = cordon.toBoardgameBot(rules, policy, { seed: 1, budget: 2 });
  const { action } = await bot.play({ ...match.state, G: view }, String(first));
  assert.equal(action.payload.playerID, String(first));

  while (!match.G.result) {
    const [seat] = match.waitingFor;
    for (const move of policy(match.view(seat), seat, { seed: 1, budget: 2 })) {
      assert.equal(match.play(seat, move), null);
    }
  }
  const record: RecordFile = recordOf(match);
  assert.deepEqual(replayRecord(record).match.G.result, match.G.result);
}
await playOut<Pandemic>(cordon.pandemicRules, 'expert');
await playOut<TheCure>(cordon.theCureRules, 'quick');
assert.throws(() => replayRecord({ format: 99 }), InvalidRecord);

export const homebody: OwnBot<Pandemic> = () => ({ name: 'drive', to: 'atlanta' });
// @ts-expect-error The types know the map.
export const lost: OwnBot<Pandemic> = () => ({ name: 'drive', to: 'atlantis' });
// @ts-expect-error A view has no secrets.
export const cheat = (view: PlayView<TheCure>) => view.secret;

// What single cards add to a view is in the types too.
export const isForecasting = (view: PlayView<Pandemic>) =>
  view.step === 'forecast' && view.forecast;
export const isWarned = (view: PlayView<TheCure>) => view.step === 'putBack' || view.earlyWarning;
