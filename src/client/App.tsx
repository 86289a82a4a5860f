import { lazy, Suspense, useLayoutEffect } from 'react';
import { I18nProvider } from 'react-aria-components';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { SWRConfig } from 'swr';
import { Route, Switch, useLocation } from 'wouter';
import { Toasts, useDoubleTapGuard } from '../ui';
import { GAME_UIS } from './games';
import { HomePage } from './home/HomePage';
import { Crashed, Loading, NotFound } from './pages/messages';
import { PushKeeper } from './parts/turnAlerts';
import { useAppearance } from './parts/useAppearance';
import { usePersonSync } from './person/usePersonSync';

const AnalysisPage = lazy(() => import('./analysis/AnalysisPage'));
const LearnPage = lazy(() => import('./learn/LearnPage'));
const LocalPage = lazy(() => import('./local/LocalPage'));
const NewLocalPage = lazy(() => import('./local/NewLocalPage'));
const CreditsPage = lazy(() => import('./pages/CreditsPage'));
const RulesPage = lazy(() => import('./pages/RulesPage'));
const PersonPage = lazy(() => import('./person/PersonPage'));
const QuickPage = lazy(() => import('./quick/QuickPage'));
const DailyPage = lazy(() => import('./daily/DailyPage'));
const GroupPage = lazy(() => import('./groups/GroupPage'));
const NewGroupPage = lazy(() => import('./groups/NewGroupPage'));
const StatsPage = lazy(() => import('./stats/StatsPage'));
const NewScreenPage = lazy(() => import('./table/screen/NewScreenPage'));
const ReviewPage = lazy(() => import('./review/ReviewPage'));
const TablePage = lazy(() => import('./table/TablePage'));

const GAME_NAMESPACES = GAME_UIS.map(({ name }) => name);

/** Each page starts with an empty cache, so that none shows a table as it was on an earlier visit. */
const PAGE_CACHE = { provider: () => new Map() };

/** Suspends the page beside it until the games' words have loaded. */
function GameWords() {
  useTranslation(GAME_NAMESPACES);
  return null;
}

export function App() {
  const { i18n } = useTranslation();
  const [location] = useLocation();
  useAppearance();
  useDoubleTapGuard();
  usePersonSync(location);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [location]);

  return (
    <I18nProvider locale={i18n.language}>
      <ErrorBoundary key={location} FallbackComponent={Crashed}>
        <SWRConfig value={PAGE_CACHE}>
          <Suspense fallback={<Loading />}>
            {location !== '/' && <GameWords />}
            <Switch>
              <Route path="/" component={HomePage} />
              <Route path="/t/:id">{({ id }) => <TablePage matchID={id} />}</Route>
              <Route path="/screen/new/:game">{({ game }) => <NewScreenPage name={game} />}</Route>
              <Route path="/screen/:id">{({ id }) => <TablePage matchID={id} isScreen />}</Route>
              <Route path="/g/:id">{({ id }) => <GroupPage id={id} />}</Route>
              <Route path="/groups" component={NewGroupPage} />
              <Route path="/daily" component={DailyPage} />
              <Route path="/me" component={PersonPage} />
              <Route path="/stats" component={StatsPage} />
              <Route path="/local/new/:game">{({ game }) => <NewLocalPage name={game} />}</Route>
              <Route path="/local/:id">{({ id }) => <LocalPage id={id} />}</Route>
              <Route path="/quick/:game">{({ game }) => <QuickPage name={game} />}</Route>
              <Route path="/learn/:game">{({ game }) => <LearnPage name={game} />}</Route>
              <Route path="/review/*?" component={ReviewPage} />
              <Route path="/analysis/*?" component={AnalysisPage} />
              <Route path="/rules/:game">{({ game }) => <RulesPage name={game} />}</Route>
              <Route path="/credits" component={CreditsPage} />
              <Route component={NotFound} />
            </Switch>
          </Suspense>
        </SWRConfig>
      </ErrorBoundary>
      <Toasts />
      <PushKeeper />
    </I18nProvider>
  );
}
