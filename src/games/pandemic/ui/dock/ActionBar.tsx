import {
  Archive,
  ArrowLeftRight,
  FlaskConical,
  Flag,
  Hexagon,
  PlaneTakeoff,
  Route,
  Undo2,
} from 'lucide-react';
import {
  Button,
  DiseaseShape,
  isMove,
  spotlit,
  useCompact,
  type ButtonProps,
} from '../../../../ui';
import { HintButton, type Hints } from '../../../../ui/team';
import { numbersOf, ROLE, whyNoActions, type Move, type Pandemic } from '../../rules';
import {
  colorsToTreat,
  nearestCure,
  nearestOperationsFlight,
  nearestRetrieve,
  nearestShare,
} from '../logic/controls';
import { cureInReach } from '../logic/cure-in-reach';
import type { DialogName } from '../logic/selection';
import { needlessLoss } from '../logic/way-out';
import { useSeat } from '../context';
import styles from './Dock.module.css';
import { PawnPicker } from './PawnPicker';

interface ActionProps extends ButtonProps {
  /** The moves that it leads to. */
  makes?: Move['name'][];
}

/** Unavailable, whatever else holds, until the player has seen the position that it acts on. */
function Action({ whyNot, makes = [], ...button }: ActionProps) {
  const { t, catchingUp, pointer } = useSeat();
  return (
    <Button
      size="sm"
      {...spotlit(makes.some((name) => name === pointer.button))}
      {...button}
      whyNot={whyNot ?? (catchingUp ? t('board.catchingUp') : null)}
    />
  );
}

/** With several colors to choose from, each button is only a shape, so that the bar fits. */
function Treat() {
  const { t, scene, seat, playOrWarn, whyNot, spotlight } = useSeat();
  const colors = colorsToTreat(scene, seat);
  const isWorded = useCompact() || colors.length === 1;
  const buttons = colors.map((color) => {
    const label = t('board.action.treatColor', { color: t(`color.${color}`) });
    const move = { name: 'treat', color } as const;
    return (
      <Action
        key={color}
        aria-label={label}
        tip={label}
        data-shortcut="t"
        {...spotlit(isMove(move, spotlight))}
        whyNot={whyNot(move)}
        onPress={() => playOrWarn(move)}
      >
        <DiseaseShape color={color} size={isWorded ? 15 : 18} />
        {isWorded && t('board.action.treat')}
      </Action>
    );
  });
  if (isWorded) return buttons;
  return (
    <div className={styles.group}>
      {t('board.action.treat')}
      {buttons}
    </div>
  );
}

function RolePower() {
  const { t, view, seat, me, dispatch, whyNot, explain } = useSeat();
  const idle = explain(whyNoActions(view, seat));
  if (ROLE[me.role].mayMovePawn)
    return <PawnPicker label={t('board.action.dispatch')} whyNot={idle} />;
  if (numbersOf(me).storedEvents > 0) {
    const move = nearestRetrieve(view);
    return (
      <Action
        icon={Archive}
        makes={['retrieve']}
        whyNot={move ? whyNot(move) : (idle ?? t('board.action.nothingToStore'))}
        onPress={() => dispatch({ type: 'dialog', dialog: 'retrieve' })}
      >
        {t('board.action.retrieve')}
      </Action>
    );
  }
  if (me.role !== 'operations-expert' || view.rules.edition === 1) return null;
  const flight = nearestOperationsFlight(view, seat);
  return (
    <Action
      icon={PlaneTakeoff}
      makes={['operationsFlight']}
      whyNot={whyNot(flight)}
      onPress={() => dispatch({ type: 'tool', tool: { kind: 'operationsFlight' } })}
    >
      {t('board.action.operationsFlight')}
    </Action>
  );
}

export function ActionBar({ hints }: { hints: Hints<Pandemic> | null }) {
  const { t, view, seat, legal, playOrWarn, dispatch, whyNot, explain, catchingUp, isGuided } =
    useSeat();
  const open = (dialog: DialogName) => () => dispatch({ type: 'dialog', dialog });
  const named = (...names: Move['name'][]) => legal.filter(({ name }) => names.includes(name));
  const [builds, shares, cures] = [named('buildStation'), named('give', 'take'), named('cure')];
  const idle = explain(whyNoActions(view, seat));
  const spent = view.actionsLeft === 0;
  const isCompact = useCompact();

  function endTurn() {
    const end = { name: 'endActions' } as const;
    // With a cure in reach or a loss ahead, `send` has a better question to ask.
    if (spent || isGuided || cureInReach(view, seat) || needlessLoss(view, seat, [end]))
      playOrWarn(end);
    else dispatch({ type: 'dialog', dialog: 'endTurn' });
  }

  return (
    <div className={styles.bar} role="group" aria-label={t('board.action.title')}>
      <div className={styles.moves}>
        <Action
          data-shortcut="g"
          icon={Route}
          whyNot={idle}
          tip={t('board.action.travelTip')}
          onPress={open('travel')}
        >
          {t('board.action.travel')}
        </Action>
        <Treat />
        <Action
          icon={Hexagon}
          data-shortcut="b"
          makes={['buildStation']}
          whyNot={whyNot(builds[0] ?? { name: 'buildStation' })}
          onPress={() =>
            builds.length === 1
              ? playOrWarn(builds[0])
              : dispatch({ type: 'tool', tool: { kind: 'relocate' } })
          }
        >
          {t('board.action.build')}
        </Action>
        <Action
          icon={ArrowLeftRight}
          data-shortcut="s"
          makes={['give', 'take']}
          whyNot={whyNot(shares[0] ?? nearestShare(view, seat))}
          onPress={open('share')}
        >
          {t('board.action.share')}
        </Action>
        <Action
          icon={FlaskConical}
          data-shortcut="c"
          makes={['cure']}
          variant={cures.length > 0 && !catchingUp ? 'primary' : 'secondary'}
          whyNot={whyNot(cures[0] ?? nearestCure(view, seat))}
          onPress={open('cure')}
        >
          {t('board.action.cure')}
        </Action>
      </div>
      <RolePower />
      <div className={styles.closing}>
        {hints && (
          <HintButton hints={hints} whyNot={idle ?? (catchingUp ? t('board.catchingUp') : null)} />
        )}
        <Action
          variant="quiet"
          icon={Undo2}
          data-shortcut="u"
          whyNot={whyNot({ name: 'undo' })}
          onPress={() => playOrWarn({ name: 'undo' })}
        >
          {t('board.action.undo')}
        </Action>
        <Action
          icon={isCompact ? Flag : undefined}
          data-shortcut="e"
          makes={['endActions']}
          variant={spent ? 'primary' : 'secondary'}
          whyNot={whyNot({ name: 'endActions' })}
          onPress={endTurn}
        >
          {t('board.action.end')}
        </Action>
      </div>
    </div>
  );
}
