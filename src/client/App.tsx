import { lazy, Suspense, useLayoutEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Route, Switch, useLocation } from 'wouter';
import { Toasts } from '../ui';
import { HomePage } from './home/HomePage';
import { CreditsPage } from './pages/CreditsPage';
import { Crashed, Loading, NotFound } from './pages/messages';
import { RulesPage } from './pages/RulesPage';
import { useAppearance } from './parts/useAppearance';

const LearnPage = lazy(() => import('./learn/LearnPage'));
const QuickPage = lazy(() => import('./quick/QuickPage'));
const DailyPage = lazy(() => import('./daily/DailyPage'));
const StatsPage = lazy(() => import('./stats/StatsPage'));
const NewScreenPage = lazy(() => import('./table/screen/NewScreenPage'));
const TablePage = lazy(() => import('./table/TablePage'));

export function App() {
  const [location] = useLocation();
  useAppearance();
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [location]);

  return (
    <>
      <ErrorBoundary key={location} FallbackComponent={Crashed}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={HomePage} />
            <Route path="/t/:id">{({ id }) => <TablePage matchID={id} />}</Route>
            <Route path="/screen/new/:game">{({ game }) => <NewScreenPage name={game} />}</Route>
            <Route path="/screen/:id">{({ id }) => <TablePage matchID={id} isScreen />}</Route>
            <Route path="/daily" component={DailyPage} />
            <Route path="/stats" component={StatsPage} />
            <Route path="/quick/:game">{({ game }) => <QuickPage name={game} />}</Route>
            <Route path="/learn/:game">{({ game }) => <LearnPage name={game} />}</Route>
            <Route path="/rules/:game">{({ game }) => <RulesPage name={game} />}</Route>
            <Route path="/credits" component={CreditsPage} />
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </ErrorBoundary>
      <Toasts />
    </>
  );
}
