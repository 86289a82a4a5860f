// Par is played once in each browser, by a thread of its own, and then remembered.
import useSWRImmutable from 'swr/immutable';
import * as z from 'zod/mini';
import { rowsOf, Stored, useStored } from '../../ui/stored';
import { createBotWorker } from '../../ui/team/bot-worker';
import { findGameUi } from '../games';
import { asGameSpec, challengeSchema, isSameChallenge, type Challenge } from './challenge';
import { scoreOf, scoreSchema, type Score } from './score';

const parSchema = z.object({ ...challengeSchema.shape, score: scoreSchema });
const storedPars = new Stored('daily.pars', rowsOf(parSchema), []);

/** Two years of both games. */
const MOST_PARS = 1500;

async function playPar(challenge: Challenge): Promise<void> {
  // A whole game would keep the bots at the table from answering.
  const worker = createBotWorker();
  const { ending } = await worker
    .call((bots) => bots.playGame(asGameSpec(challenge)))
    .finally(() => worker.terminate());
  const score = scoreOf(findGameUi(challenge.game)!, ending);
  const others = storedPars.read().filter((par) => !isSameChallenge(par, challenge));
  storedPars.write([{ ...challenge, score }, ...others].slice(0, MOST_PARS));
}

/** `undefined` while the bots are playing. */
export function usePar({ date, game }: Challenge): Score | 'failed' | undefined {
  const known = useStored(storedPars).find((par) => isSameChallenge(par, { date, game }))?.score;
  const { error } = useSWRImmutable(!known && ['par', date, game], () => playPar({ date, game }), {
    shouldRetryOnError: false,
    onError: (error) => console.error(error),
  });
  return known ?? (error ? 'failed' : undefined);
}
