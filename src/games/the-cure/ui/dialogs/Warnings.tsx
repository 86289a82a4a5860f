import { Button, Dialog } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import type { Color } from '../../../core';
import { cureBonus, cureChance, readyDice, samplesOf } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { openingsFor } from '../logic/openings';
import { useTable } from '../table';
import styles from './Dialogs.module.css';

/** Asks before a cure is tried with dice unspent. */
export function EarlyCureWarning({ color, onClose }: { color: Color; onClose(): void }) {
  const { view, control, say } = useTable();
  const player = view.players[view.current];
  const chance = percent(cureChance(color, samplesOf(player, color), cureBonus(player.role)));
  return (
    <Dialog
      size="sm"
      title={say('errand.earlyCure.title')}
      onClose={onClose}
      footer={
        <>
          <Button onPress={onClose}>{say('errand.earlyCure.other')}</Button>
          <Button variant="primary" autoFocus {...control({ name: 'findCure', color })}>
            {say('errand.tryCure')}
          </Button>
        </>
      }
    >
      <p>{say('errand.earlyCure.text', { color, chance, count: readyDice(view).length })}</p>
    </Dialog>
  );
}

/** Asks before a turn ends with a cure in reach, and offers the moves toward it. */
export function OpeningsWarning({ onClose }: { onClose(): void }) {
  const { view, control, perform, say } = useTable();
  return (
    <Dialog
      title={say('errand.openings.title')}
      onClose={onClose}
      footer={
        <>
          <Button variant="quiet" onPress={onClose}>
            {say('errand.earlyCure.other')}
          </Button>
          <Button {...control({ name: 'endTurn' })}>{say('errand.openings.end')}</Button>
        </>
      }
    >
      <div className={styles.form}>
        <p>{say('errand.openings.text')}</p>
        {openingsFor(view, view.current).map(
          ({ color, collects, holder, chance, moves }, index) => {
            const way = holder === view.current ? 'try' : 'give';
            const params = { color, count: collects, other: holder, chance: percent(chance) };
            return (
              <Button
                key={index}
                variant={index === 0 ? 'primary' : 'secondary'}
                className={styles.gift}
                autoFocus={index === 0}
                onPress={() => perform(...moves)}
              >
                <InfectionDie color={color} />
                <span>{say(`errand.openings.${way}${collects ? 'More' : ''}`, params)}</span>
                <small>{say(`errand.openings.${way}Chance`, params)}</small>
              </Button>
            );
          },
        )}
      </div>
    </Dialog>
  );
}

/** Asks before a turn ends with a die that could still treat. */
export function TreatLeftWarning({ onClose }: { onClose(): void }) {
  const { view, control, say } = useTable();
  return (
    <Dialog
      size="sm"
      title={say('errand.earlyCure.title')}
      onClose={onClose}
      footer={
        <>
          <Button onPress={onClose}>{say('errand.earlyCure.other')}</Button>
          <Button variant="primary" autoFocus {...control({ name: 'endTurn' })}>
            {say('errand.openings.end')}
          </Button>
        </>
      }
    >
      <p>{say('errand.treatLeft', { region: view.players[view.current].region })}</p>
    </Dialog>
  );
}
