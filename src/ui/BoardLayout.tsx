import { ChevronDown, ChevronUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Presentation } from './board';
import styles from './BoardLayout.module.css';
import { Button } from './Button';
import { classes } from './classes';
import { BoardPace, type Pace } from './guide';
import { useCompact } from './media';
import { SkipLink } from './SkipLink';
import { useArrivalFocus } from './useArrivalFocus';

interface BoardLayoutProps {
  menu: ReactNode;
  status: ReactNode;
  /** A column on a wide screen. On a small one, a sheet that opens over the stage. */
  side: ReactNode;
  dock: ReactNode;
  guide?: ReactNode;
  /** Lets the guide keep in step with the animation. */
  playback: Pace;
  /** Hints, which are read together with the stage: atop the side column, or else atop the dock. */
  advice?: ReactNode;
  /** When it turns true, as when something is to be picked on the stage, the sheet closes. */
  needsStage?: boolean;
  presentation?: Presentation;
  /** The stage. It has a definite size, and clips what overflows. */
  children: ReactNode;
}

function useSheet(needsStage: boolean) {
  const [isOpen, setOpen] = useState(false);
  const [neededStage, setNeededStage] = useState(needsStage);
  if (needsStage !== neededStage) {
    setNeededStage(needsStage);
    if (needsStage) setOpen(false);
  }
  return [isOpen, setOpen] as const;
}

/** Fills the window at every size. The page stays put, and a part that is too long scrolls. */
export function BoardLayout(props: BoardLayoutProps) {
  const { menu, status, side, dock, guide, advice, needsStage = false, presentation } = props;
  const { t } = useTranslation('ui');
  const id = useId();
  const main = useArrivalFocus();
  const isCompact = useCompact();
  const [isSheetOpen, setSheetOpen] = useSheet(needsStage);
  const hasMoves = presentation !== 'screen' && presentation !== 'replay';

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
      {hasMoves && <SkipLink target={`${id}dock`}>{t('layout.skip')}</SkipLink>}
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
          <BoardPace value={props.playback}>{guide}</BoardPace>
        </div>
      )}
      {presentation === 'handset' && dockPart}
      <section {...part('stage')}>{props.children}</section>
      {presentation !== 'handset' && dockPart}
      <section {...part('side')}>
        {!isCompact && advice}
        {side}
      </section>
    </main>
  );
}

interface PanelProps {
  title: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, className, children }: PanelProps) {
  const titleId = useId();
  return (
    <section className={classes(styles.panel, className)} aria-labelledby={titleId}>
      <div className={styles.panelHeader}>
        <h2 id={titleId}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
