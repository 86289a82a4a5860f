import { Suspense, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Translator } from '../../games/core';
import { Button, SeatToken, type GameUi, type SeatInfo, type Signs } from '../../ui';
import { findGameUi } from '../games';
import { startLocalGame } from '../local/start';
import { rememberedName } from '../stored-name';
import { NotFound } from '../pages/messages';
import { downloadJson } from '../parts/download';
import { defaultsOf, titleOf } from '../parts/settings';
import { useLazy } from '../parts/useLazy';
import { useTitle } from '../parts/useTitle';
import { RulesDialog } from '../table/RulesDialog';
import { Coach } from './Coach';
import styles from './Coach.module.css';
import { Timeline, LEARNER } from './timeline';
import { LessonMenu } from './LessonMenu';
import { useProgress } from './useProgress';

/** The pictures that the lesson's words may show: the game's own, and the two pawns. */
function signsOf(game: GameUi, { roles }: Timeline, signs: Signs): Signs {
  const [you, teammate] = roles.map((role, seat) => (
    <SeatToken seat={seat} size={20}>
      <Suspense>
        <game.RoleSymbol role={role} />
      </Suspense>
    </SeatToken>
  ));
  return { ...signs, you, teammate };
}

/** The game has the lesson's roles, which are the only ones that the learner knows. */
const startRealGame = (game: GameUi, { roles }: Timeline) =>
  startLocalGame({
    game: game.name,
    seats: [{ name: rememberedName() || undefined }, { bot: 'expert' }],
    setupData: { ...defaultsOf(game), roles },
  });

export default function LearnPage({ name }: { name: string }) {
  const game = findGameUi(name);
  return game ? <GuidedGame game={game} /> : <NotFound />;
}

function GuidedGame({ game }: { game: GameUi }) {
  const lesson = useLazy(game.lesson);
  const gameSigns = useLazy(game.signs);
  const { t } = useTranslation('learn');
  const { t: tClient } = useTranslation();
  const { t: tGame } = useTranslation(game.name);
  const { t: say } = useTranslation(`${game.name}/lesson`);
  const [, navigate] = useLocation();
  const timeline = useMemo(() => new Timeline(lesson), [lesson]);
  const signs = signsOf(game, timeline, gameSigns);
  const progress = useProgress(timeline);
  const { cursor, step, part } = progress;
  const [topic, setTopic] = useState<string | null>(null);
  const openRules = (at = step.topic) => setTopic(at);
  useTitle(t('title', { game: titleOf(tClient, game.name) }));

  const seats = useMemo<SeatInfo[]>(
    () => [
      { name: rememberedName() || t('you'), kind: 'person', connected: true },
      // No bot: a scripted teammate takes no requests.
      { name: t('teammate'), kind: 'person', connected: true },
    ],
    [t],
  );
  const translator = useMemo<Translator>(
    () => ({ t: tGame, nameOf: (seat) => seats[seat].name }),
    [tGame, seats],
  );
  const board = useMemo(() => timeline.boardAt(cursor), [timeline, cursor]);

  const playButton = (
    <Button variant="primary" onPress={() => navigate(startRealGame(game, timeline))}>
      {t('play')}
    </Button>
  );

  return (
    <>
      <game.Board
        key={progress.rewinds}
        {...board}
        {...{ seats, translator, openRules }}
        seat={LEARNER}
        play={progress.play}
        hintsAllowed={false}
        rematch={null}
        downloadRecord={() =>
          downloadJson(JSON.stringify(lesson.record), `cordon-${game.name}-lesson.json`)
        }
        menu={<LessonMenu openRules={() => openRules()} restart={progress.restart} />}
        guide={<Coach {...{ timeline, signs, progress, playButton }} />}
        spotlight={part === 'move' ? timeline.remaining(cursor)[0].move : undefined}
        lookAt={step.lookAt}
        afterword={
          <div className={styles.afterword}>
            {playButton}
            <p>{say(`step.${step.id}.text`)}</p>
          </div>
        }
      />
      {topic && <RulesDialog game={game} topic={topic} onClose={() => setTopic(null)} />}
    </>
  );
}
