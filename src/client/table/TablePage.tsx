import { findGame } from '../../games';
import { useStored } from '../../ui/stored';
import { findGameUi } from '../games';
import { fetchTable } from '../api';
import { useRememberedSeat } from '../stored-seats';
import { Loading, NoSuchTable } from '../pages/messages';
import { isGone, sayProblem } from '../problems';
import { useQuery } from '../useQuery';
import { LiveTable } from './LiveTable';
import { storedScreens } from './screen/screens';
import { useSeatLink } from './seat-link';

interface TablePageProps {
  matchID: string;
  /** A screen only watches, even in a browser that holds a seat. */
  isScreen?: boolean;
}

export default function TablePage({ matchID, isScreen = false }: TablePageProps) {
  const { value: table, problem } = useQuery(['table', matchID], () => fetchTable(matchID));
  const link = useSeatLink(matchID);
  const remembered = useRememberedSeat(matchID);
  const held = remembered && !remembered.left && !isScreen ? remembered : null;
  const screen =
    useStored(storedScreens).find((screen) => isScreen && screen.matchID === matchID) ?? null;

  if (problem && isGone(problem)) return <NoSuchTable />;
  const trouble = problem ?? link.problem;
  if (!table || link.isArriving) return <Loading text={trouble && sayProblem(trouble)} />;

  const [game, descriptor] = [findGameUi(table.game), findGame(table.game)];
  if (!game || !descriptor) return <NoSuchTable />;
  // Another person has another view, so nothing of the last one may stay on screen.
  return (
    <LiveTable
      key={held?.credentials}
      {...{ game, descriptor, held, isScreen, screen }}
      firstKnown={table}
    />
  );
}
