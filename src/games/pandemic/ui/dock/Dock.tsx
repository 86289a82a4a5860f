import { Layers, Megaphone, Settings2 } from 'lucide-react';
import { Button } from '../../../../ui';
import type { Hints } from '../../../../ui/team';
import { isWindow, type Pandemic } from '../../rules';
import type { DialogName } from '../logic/selection';
import { useSeat, useTable } from '../table';
import { ActionBar } from './ActionBar';
import styles from './Dock.module.css';
import { Forecast } from './Forecast';
import { Hand } from './Hand';
import { ConsentPrompt, DiscardPrompt, ToolPrompt, WindowPrompt } from './prompts';

interface DockProps {
  /** The client is passing for the player. */
  passing: boolean;
  /** `null` at a table that has turned hints off. */
  hints: Hints<Pandemic> | null;
}

/** The one thing that the player is asked to decide, or else their actions. */
function Controls({ passing, hints }: DockProps) {
  const { latest, seat, selection, catchingUp } = useSeat();
  const awaited = !catchingUp && latest.waitingFor.includes(seat);
  if (awaited && latest.step === 'consent') return <ConsentPrompt />;
  if (selection.tool.kind !== 'travel') return <ToolPrompt />;
  if (awaited && latest.step === 'discard') return <DiscardPrompt />;
  if (awaited && isWindow(latest.step) && !passing) return <WindowPrompt />;
  return <ActionBar hints={hints} />;
}

function Extras() {
  const { t, latest, viewer, choose } = useTable();
  const open = (dialog: DialogName) => () => choose({ type: 'dialog', dialog });
  return (
    <div className={styles.extras}>
      {(['playerDiscard', 'infectionDiscard'] as const).map((pile) => (
        <Button key={pile} variant="quiet" size="sm" icon={Layers} onPress={open(pile)}>
          {t(`board.pile.${pile}.title`)} <b>{latest[pile].length}</b>
        </Button>
      ))}
      {viewer !== null && (
        <Button
          variant="quiet"
          size="sm"
          icon={Settings2}
          aria-label={t('board.settings.title')}
          onPress={open('settings')}
        />
      )}
      {viewer !== null && !latest.rules.openHands && (
        <Button
          variant="quiet"
          size="sm"
          icon={Megaphone}
          aria-label={t('board.tell.title')}
          onPress={open('tell')}
        />
      )}
    </div>
  );
}

export function Dock(props: DockProps) {
  const { t, latest, viewer, catchingUp, presentation } = useTable();
  if (latest.forecast && !catchingUp)
    return <Forecast key={latest.forecast.cards.join()} {...latest.forecast} />;
  return (
    <div className={styles.dock}>
      {viewer !== null && <Controls {...props} />}
      <div className={styles.shelf}>
        {viewer === null ? (
          <p className={styles.remark}>{!presentation && t('board.hand.spectating')}</p>
        ) : (
          <Hand />
        )}
        <Extras />
      </div>
    </div>
  );
}
