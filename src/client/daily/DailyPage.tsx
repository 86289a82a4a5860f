import { Flame, Play, RotateCcw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { Button, type GameUi } from '../../ui';
import { GAME_UIS } from '../games';
import { localPath } from '../local/save';
import { saveIds } from '../local/save-store';
import { saveNewGame } from '../local/start';
import { rememberedName } from '../stored-name';
import { Note, Card } from '../parts/Card';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { difficultyOf, sayValue, titleOf } from '../parts/settings';
import { reviewPath } from '../review/ReviewLink';
import { sayDuration } from '../time';
import { beginAttempt, type Attempt } from './attempts';
import { asLocalGame, DAY, isSameChallenge } from './challenge';
import { sayDate } from './daily-words';
import styles from './daily.module.css';
import { Scorecard } from './Scorecard';
import { useAttempts } from './useAttempts';

export default function DailyPage() {
  const { t, i18n } = useTranslation('daily');
  const { attempts, streaks, today, now } = useAttempts();
  return (
    <Page title={t('title')}>
      <PageHeading title={t('title')} subtitle={sayDate(i18n.language, today)}>
        {' '}
        <div className={styles.streak} data-lit={streaks.current > 0}>
          <Flame size={20} aria-hidden />
          {streaks.current > 0 ? t('streak', { count: streaks.current }) : t('noStreak')}
        </div>
      </PageHeading>
      <p className={styles.pitch}>{t('pitch')}</p>
      <div className={styles.games}>
        {GAME_UIS.map((game) => (
          <ChallengeCard
            key={game.name}
            game={game}
            date={today}
            attempt={attempts.find((at) => isSameChallenge(at, { date: today, game: game.name }))}
            streak={streaks.current}
          />
        ))}
      </div>
      <div className={styles.small}>
        <Note>{t('scoring')}</Note>
        <Note>{t('next', { time: sayDuration(DAY - (now % DAY)) })}</Note>
        <Link href="/stats">{t('history')}</Link>
      </div>
    </Page>
  );
}

interface ChallengeCardProps {
  game: GameUi;
  date: string;
  attempt?: Attempt;
  streak: number;
}

function ChallengeCard({ game, date, attempt, streak }: ChallengeCardProps) {
  const { t } = useTranslation('daily');
  const [, navigate] = useLocation();
  const challenge = { date, game: game.name };
  const difficulty = difficultyOf(game);
  const level = sayValue(t, difficulty, game.daily.options[difficulty.key]);
  const saved = attempt && saveIds().includes(attempt.id) ? attempt : null;

  function start() {
    const id = saveNewGame(asLocalGame(challenge, rememberedName() || undefined));
    beginAttempt({ ...challenge, id });
    navigate(localPath(id));
  }

  function mainButton() {
    const primary = { variant: 'primary', size: 'lg', icon: Play } as const;
    if (!attempt) {
      return (
        <Button {...primary} onPress={start}>
          {t('play')}
        </Button>
      );
    }
    if (saved && !saved.score) {
      return (
        <Button {...primary} onPress={() => navigate(localPath(saved.id))}>
          {t('resume')}
        </Button>
      );
    }
    return (
      <Button icon={RotateCcw} onPress={start}>
        {t('practice')}
      </Button>
    );
  }

  return (
    <Card title={titleOf(t, game.name)}>
      <Note>{t('team', { level })}</Note>
      <Scorecard {...challenge} score={attempt?.score} streak={streak} />
      {attempt && !attempt.score && !saved && <Note>{t('deleted')}</Note>}
      <div className={styles.actions}>
        {mainButton()}
        {saved?.score && (
          <Link href={reviewPath({ source: 'local', id: saved.id })}>{t('review')}</Link>
        )}
      </div>
    </Card>
  );
}
