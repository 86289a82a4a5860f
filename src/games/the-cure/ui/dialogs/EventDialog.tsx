import {
  countOf,
  EVENT,
  REGIONS,
  suggestedPayment,
  type EventId,
  type EventMove,
} from '../../rules';
import { adviceOnBiohazard } from '../logic/coach';
import { useBoard } from '../context';
import { colorsOf, CourierForm, CureDieForm, DiceForm, FacesForm, PawnForm } from './forms';
import { DicePicker, MoveDialog, tokensOf, usePicking } from './parts';

export function EventDialog({ event }: { event: EventId }) {
  const { view, spotlight, phrase, say, words } = useBoard();
  const { price: cost, inputs } = EVENT[event];
  const name = EVENT[event].name as EventMove['name'];
  const most = (inputs.dice ?? inputs.colors)?.most ?? 1;
  const funds = tokensOf('cdc', view.cdc);
  const suggested = spotlight?.name === name ? spotlight.pay : suggestedPayment(view, event);
  const usual = [...new Set(suggested)].flatMap((color) =>
    funds.filter((token) => token.color === color).slice(0, countOf(suggested, color)),
  );
  const payment = usePicking(
    funds,
    cost,
    usual.map(({ id }) => id),
  );
  const pay = colorsOf(payment.chosen);
  const dialog = {
    title: words.event(event),
    effect: say(`event.${event}.effect`),
    confirm: say('errand.buy', { event }),
    extra: <DicePicker label={say('errand.pay', { count: cost })} picking={payment} />,
  };

  switch (name) {
    case 'airlift':
      return <PawnForm {...dialog} build={(where) => ({ name, pay, ...where })} />;
    case 'courier':
      return <CourierForm {...dialog} build={(parcel) => ({ name, pay, ...parcel })} />;
    case 'sterilization':
      return (
        <DiceForm
          {...dialog}
          places={['center']}
          most={most}
          build={(dice) => ({ name, pay, colors: colorsOf(dice) })}
        />
      );
    case 'remoteTreatment':
      return (
        <DiceForm
          {...dialog}
          places={REGIONS}
          most={most}
          build={(dice) => ({
            name,
            pay,
            dice: dice.map(({ at, color }) => ({ region: at, color })),
          })}
        />
      );
    case 'steadyHands':
      return <FacesForm {...dialog} most={most} build={(dice) => ({ name, pay, dice })} />;
    case 'secondOpinion':
      // The roll may be settled by someone else while this is open.
      if (view.step !== 'failedCure')
        return <MoveDialog {...dialog} move={{ name, pay, index: 0 }} />;
      return <CureDieForm {...dialog} build={(index) => ({ name, pay, index })} />;
    case 'hazmatSuit':
      return (
        <MoveDialog
          {...dialog}
          move={{ name, pay, die: view.dice.findIndex(({ status }) => status === 'threat') }}
        >
          {view.step === 'biohazard' && <p>{phrase(adviceOnBiohazard(view)).why}</p>}
        </MoveDialog>
      );
    default:
      return <MoveDialog {...dialog} move={{ name, pay }} />;
  }
}
