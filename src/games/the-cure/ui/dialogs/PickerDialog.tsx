import { useState } from 'react';
import { Button, Dialog } from '../../../../ui';
import { eventNamed, inputOf, valuesOf, type InputKind } from '../../rules';
import { useBoard } from '../context';
import { firstPicks, pickedMove } from '../logic/picker';
import { whyNotWorthBuying } from '../logic/purchases';
import type { PickerRequest } from '../logic/selection';
import styles from './Dialogs.module.css';
import { FIELDS } from './fields';

/** Asks for the inputs of any event or role's power, and plays it once the rules allow it. */
export function PickerDialog({ name, given }: PickerRequest) {
  const { view, spotlight, control, dispatch, explain, say } = useBoard();
  const wanted = spotlight?.name === name ? valuesOf(spotlight) : {};
  const [picks, setPicks] = useState(() => firstPicks(view, name, given, wanted));
  const close = () => dispatch({ type: 'close' });

  const event = eventNamed(name);
  // A power is called after the face that pays for it.
  const subject = event ? `event.${event}` : `face.${name}`;
  const move = pickedMove(view, picks);
  const submit = move ? control(move) : { whyNot: say('dialog.chooseFirst') };
  const whyNot = submit.whyNot ?? (event && explain(whyNotWorthBuying(view, event)));
  return (
    <Dialog
      title={say(`${subject}.name`)}
      onClose={close}
      footer={
        <>
          <Button variant="quiet" onPress={close}>
            {say('dialog.cancel')}
          </Button>
          <Button variant="primary" {...submit} whyNot={whyNot}>
            {event ? say('dialog.buy', { event }) : say(`dialog.confirm.${name}`)}
          </Button>
        </>
      }
    >
      <div className={styles.form}>
        <p>{say(`${subject}.effect`)}</p>
        {Object.entries(FIELDS).map(
          ([kind, Field]) =>
            Field &&
            inputOf(picks, kind as InputKind) && (
              <Field key={kind} picks={picks} onChange={setPicks} wanted={wanted} />
            ),
        )}
      </div>
    </Dialog>
  );
}
