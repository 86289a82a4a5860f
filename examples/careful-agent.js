// careful_agent.py in JavaScript: cordon arena --bot "exec:node careful-agent.js"
import { createInterface } from 'node:readline';

const PREFERRED = ['cure', 'findCure', 'treat'];

for await (const line of createInterface({ input: process.stdin })) {
  const { type, legalMoves: moves, seed } = JSON.parse(line);
  if (type !== 'decide') continue;
  const [best] = PREFERRED.flatMap((name) => moves.filter((move) => move.name === name));
  console.log(JSON.stringify({ type: 'play', moves: [best ?? moves[seed % moves.length]] }));
}
