import { ChevronDown, ChevronUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../Button';
import { PlaybackContext } from '../playback/context';
import { useCompact } from '../media';
import { SkipLink } from '../SkipLink';
import { Notices } from '../team/Notices';
import { useArrivalFocus } from '../useArrivalFocus';
import { useOnChange } from '../useOnChange';
import styles from './BoardLayout.module.css';
import { useShellContext } from './context';

interface BoardLayoutProps {
  status: ReactNode;
  /** The middle of the board. It has a definite size, and clips what overflows. */
  playArea: ReactNode;
  /** The player's hand and controls. */
  dock: ReactNode;
  /** A column on a wide screen. On a small one, a sheet that opens over the play area. */
  side: ReactNode;
  /** Hints, which are read together with the play area: atop the side column, or else atop the dock. */
  advice: ReactNode;
  /** The sheet closes when this turns true. */
  needsPlayArea: boolean;
}

/** The board's grid, which fills the window at every size. A part that is too long scrolls. */
export function BoardLayout({
  status,
  playArea,
  dock,
  side,
  advice,
  needsPlayArea,
}: BoardLayoutProps) {
  const { menu, guide, playback, presentation, isDisplay } = useShellContext();
  const { t } = useTranslation('ui');
  const id = useId();
  const main = useArrivalFocus();
  const isCompact = useCompact();
  const [isSheetOpen, setSheetOpen] = useState(false);
  useOnChange(needsPlayArea, () => needsPlayArea && setSheetOpen(false));

  const part = (name: string) => ({
    id: id + name,
    className: styles[name],
    'aria-label': t(`layout.${name}`),
  });
  const dockPart = (
    <section {...part('dock')} tabIndex={-1}>
      {isCompact && advice}
      {dock}
    </section>
  );

  return (
    <main
      ref={main}
      className={styles.layout}
      data-testid="board"
      data-presentation={presentation}
      data-sheet={isSheetOpen ? 'open' : 'closed'}
    >
      <h1 className="sr-only">{t('layout.title')}</h1>
      {!isDisplay && <SkipLink target={`${id}dock`}>{t('layout.skip')}</SkipLink>}
      <div className={styles.menu}>
        {menu}
        {isCompact && (
          <Button
            size="sm"
            icon={isSheetOpen ? ChevronUp : ChevronDown}
            className={styles.sheetButton}
            aria-expanded={isSheetOpen}
            aria-controls={`${id}side`}
            data-testid="sheet-button"
            onPress={() => setSheetOpen(!isSheetOpen)}
          >
            {t('layout.sheet')}
          </Button>
        )}
      </div>
      <section {...part('status')}>{status}</section>
      {guide && (
        <div className={styles.guide} data-testid="guide">
          <PlaybackContext value={playback}>{guide}</PlaybackContext>
        </div>
      )}
      {presentation === 'handset' && dockPart}
      <section {...part('playArea')}>{playArea}</section>
      {presentation !== 'handset' && dockPart}
      <section {...part('side')}>
        {!isCompact && advice}
        {side}
      </section>
      <Notices />
    </main>
  );
}
