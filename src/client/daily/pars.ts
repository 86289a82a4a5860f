// Par is played once in each browser, by the bots' thread, and then remembered.
import { useEffect, useMemo, useState } from 'react';
import { readStored, useStored, writeStored } from '../../ui/stored';
import { botWorker } from '../../ui/team/bot-worker';
import { findGameUi } from '../games';
import { asGameSpec, isChallenge, isSameChallenge, type Challenge } from './challenge';
import { isScore, scoreOf, type Score } from './score';

interface Par extends Challenge {
  score: Score;
}

const PARS_KEY = 'daily.pars';

/** Two years of both games. */
const MOST_PARS = 1500;

const toPars = (stored: unknown): Par[] =>
  Array.isArray(stored) ? stored.filter((par: Par) => isChallenge(par) && isScore(par.score)) : [];

async function playPar(challenge: Challenge): Promise<Score> {
  const { ending } = await botWorker.call((bots) => bots.playGame(asGameSpec(challenge)));
  const score = scoreOf(findGameUi(challenge.game)!, ending);
  const others = toPars(readStored(PARS_KEY)).filter((par) => !isSameChallenge(par, challenge));
  writeStored(PARS_KEY, [{ ...challenge, score }, ...others].slice(0, MOST_PARS));
  return score;
}

/** `undefined` while the bots are playing. */
export function usePar({ date, game }: Challenge): Score | 'failed' | undefined {
  const stored = useStored(PARS_KEY);
  const known = useMemo(
    () => toPars(stored).find((par) => isSameChallenge(par, { date, game }))?.score,
    [stored, date, game],
  );
  const [played, setPlayed] = useState<Challenge & { par: Score | 'failed' }>();
  const isKnown = known !== undefined;
  useEffect(() => {
    if (isKnown) return;
    const settle = (par: Score | 'failed') => setPlayed({ date, game, par });
    playPar({ date, game }).then(settle, (error) => {
      console.error(error);
      settle('failed');
    });
  }, [date, game, isKnown]);
  return known ?? (played && isSameChallenge(played, { date, game }) ? played.par : undefined);
}
