import { LIMITS } from '../../protocol';
import { startSite } from '../testing/site';

const say = ({ matchID }, { ask, proof }, payload) =>
  ask('chat', matchID, { id: 'a', sender: proof.playerID, payload }, proof.credentials);

test('chat outlives the server, as it was typed, and each author is told their own', async () => {
  const site = await startSite();
  const table = await site.pair();
  const [one, two] = table.players;
  const texts = ['<img src=x> \u0000 {{name}}', "'); drop table chat; --"];
  await say(table, one, texts[0]);
  await say(table, two, texts[1]);
  await site.stop();

  const client = await (await startSite({ dataDir: site.dataDir })).connect('pandemic');
  await client.ask('sync', table.matchID, '1', two.proof.credentials);
  const [{ lines, you }] = client.all('chatHistory');
  expect(lines).toMatchObject([
    { position: 1, name: 'Player 0', payload: texts[0] },
    { position: 2, name: 'Player 1', payload: texts[1], author: you },
  ]);
  expect(lines[0].author).not.toBe(you);
});

test('a spectator reads the latest lines, and writes none', async () => {
  const table = await (await startSite()).pair();
  for (let line = 0; line <= LIMITS.chatLines; line++) await say(table, table.mover, `${line}`);
  const spectator = await table.watch();
  const [{ lines, you }] = spectator.all('chatHistory');
  expect([lines.length, lines[0].payload, you]).toEqual([LIMITS.chatLines, '1', null]);
  const proof = { playerID: '0', credentials: '' };
  expect(await say(table, { ...spectator, proof }, 'hi')).toMatchObject({ ok: false });
});
