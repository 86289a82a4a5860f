import { X } from 'lucide-react';
import { FATAL_OUTBREAK, harmlessLeft, nextAlarm, rateAt, TRACK } from '../../rules';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { useBoard, type BoardState } from '../context';
import { sayAlarm } from './Odds';
import styles from './Tracks.module.css';

function Space({
  space,
  marker,
  end,
  isEpidemic,
}: {
  space: number;
  marker: number;
  end: number;
  isEpidemic?: boolean;
}) {
  const at = space === marker ? 'now' : space < marker ? 'past' : 'ahead';
  const sign =
    space === end ? (
      <X size={14} strokeWidth={3} />
    ) : (
      isEpidemic && <Icon drawing={SYMBOLS.epidemic} size={16} />
    );
  return (
    <span className={styles.space} data-at={at} data-alarm={sign ? '' : undefined}>
      {at === 'now' ? space : sign}
    </span>
  );
}

const range = (from: number, until: number) =>
  Array.from({ length: until - from }, (_, index) => from + index);

/** Counts the harmless biohazards that are still to come, too. */
function biohazardsToAlarm(scene: BoardState['scene']): number {
  const spaces = nextAlarm(scene.track) - scene.track;
  return spaces && spaces + harmlessLeft(scene);
}

export function sayBiohazardsLeft({ scene, say }: BoardState): string {
  const alarm = nextAlarm(scene.track);
  return say(alarm === TRACK.end ? 'board.track.toEnd' : 'board.track.toEpidemic', {
    count: biohazardsToAlarm(scene),
  });
}

export function Tracks() {
  const board = useBoard();
  const { scene, say } = board;
  const { track, outbreaks } = scene;
  const odds = sayAlarm(board);
  return (
    <div className={styles.tracks}>
      <section className={styles.infection}>
        <header>
          <h2>{say('board.track.title')}</h2>
          {odds && <p className={styles.odds}>{odds}</p>}
          <p data-near={biohazardsToAlarm(scene) === 1 || undefined}>{sayBiohazardsLeft(board)}</p>
        </header>
        <div
          className={styles.row}
          role="img"
          aria-label={say('board.track.label', { track, end: TRACK.end, rate: rateAt(track) })}
        >
          {TRACK.rates.map(({ from, rate }, index) => {
            const spaces = range(from, TRACK.rates[index + 1]?.from ?? TRACK.end + 1);
            return (
              <div
                key={from}
                className={styles.stretch}
                style={{ flexGrow: spaces.length }}
                data-current={rate === rateAt(track) || undefined}
              >
                <div className={styles.row}>
                  {spaces.map((space) => (
                    <Space
                      key={space}
                      space={space}
                      marker={track}
                      end={TRACK.end}
                      isEpidemic={TRACK.epidemics.includes(space)}
                    />
                  ))}
                </div>
                <small>{say('board.track.rate', { count: rate })}</small>
              </div>
            );
          })}
        </div>
      </section>
      <section className={styles.outbreaks}>
        <header>
          <h2>{say('board.outbreaks.title')}</h2>
          <p data-near={outbreaks >= FATAL_OUTBREAK - 2 || undefined}>
            {say('board.outbreaks.count', { outbreaks, most: FATAL_OUTBREAK })}
          </p>
        </header>
        <div className={styles.stretch} aria-hidden>
          <div className={styles.row}>
            {range(0, FATAL_OUTBREAK + 1).map((space) => (
              <Space key={space} space={space} marker={outbreaks} end={FATAL_OUTBREAK} />
            ))}
          </div>
          <small>{say('board.outbreaks.note')}</small>
        </div>
      </section>
    </div>
  );
}
