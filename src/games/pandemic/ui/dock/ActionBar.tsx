import {
  Archive,
  ArrowLeftRight,
  FlaskConical,
  Hexagon,
  PlaneTakeoff,
  Route,
  Undo2,
} from 'lucide-react';
import { Button, DiseaseShape, type ButtonProps } from '../../../../ui';
import { HintButton, type Hints } from '../../../../ui/team';
import { whyNoActions, type Move, type Pandemic } from '../../rules';
import {
  colorsToTreat,
  nearestCure,
  nearestOperationsFlight,
  nearestRetrieve,
  nearestShare,
} from '../logic/controls';
import { isMove, spotlit } from '../logic/pointers';
import type { DialogName } from '../logic/selection';
import { useSeat } from '../table';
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
  const { t, view, seat, send, whyNot, wanted } = useSeat();
  const colors = colorsToTreat(view, seat);
  const buttons = colors.map((color) => {
    const label = t('board.action.treatColor', { color: t(`color.${color}`) });
    const move = { name: 'treat', color } as const;
    return (
      <Action
        key={color}
        aria-label={label}
        tip={label}
        {...spotlit(isMove(move, wanted))}
        whyNot={whyNot(move)}
        onPress={() => send(move)}
      >
        <DiseaseShape color={color} size={colors.length > 1 ? 18 : 13} />
        {colors.length === 1 && t('board.action.treat')}
      </Action>
    );
  });
  if (colors.length === 1) return buttons;
  return (
    <div className={styles.group}>
      {t('board.action.treat')}
      {buttons}
    </div>
  );
}

function RolePower() {
  const { t, latest, seat, me, choose, whyNot, explain } = useSeat();
  const idle = explain(whyNoActions(latest, seat));
  if (me.role === 'dispatcher')
    return <PawnPicker label={t('board.action.dispatch')} whyNot={idle} />;
  if (me.role === 'contingency-planner') {
    const move = nearestRetrieve(latest);
    return (
      <Action
        icon={Archive}
        makes={['retrieve']}
        whyNot={move ? whyNot(move) : (idle ?? t('board.action.nothingToStore'))}
        onPress={() => choose({ type: 'dialog', dialog: 'retrieve' })}
      >
        {t('board.action.retrieve')}
      </Action>
    );
  }
  if (me.role !== 'operations-expert' || latest.rules.edition === 1) return null;
  const flight = nearestOperationsFlight(latest, seat);
  return (
    <Action
      icon={PlaneTakeoff}
      makes={['operationsFlight']}
      whyNot={whyNot(flight)}
      onPress={() => choose({ type: 'tool', tool: { kind: 'operationsFlight' } })}
    >
      {t('board.action.operationsFlight')}
    </Action>
  );
}

export function ActionBar({ hints }: { hints: Hints<Pandemic> | null }) {
  const { t, latest, seat, legal, send, choose, whyNot, explain, catchingUp, guided } = useSeat();
  const open = (dialog: DialogName) => () => choose({ type: 'dialog', dialog });
  const named = (...names: Move['name'][]) => legal.filter(({ name }) => names.includes(name));
  const [builds, shares, cures] = [named('buildStation'), named('give', 'take'), named('cure')];
  const idle = explain(whyNoActions(latest, seat));
  const spent = latest.actionsLeft === 0;

  return (
    <div className={styles.bar} role="group" aria-label={t('board.action.title')}>
      <Action icon={Route} whyNot={idle} tip={t('board.action.travelTip')} onPress={open('travel')}>
        {t('board.action.travel')}
      </Action>
      <Treat />
      <Action
        icon={Hexagon}
        makes={['buildStation']}
        whyNot={whyNot(builds[0] ?? { name: 'buildStation' })}
        onPress={() =>
          builds.length === 1
            ? send(builds[0])
            : choose({ type: 'tool', tool: { kind: 'relocate' } })
        }
      >
        {t('board.action.build')}
      </Action>
      <Action
        icon={ArrowLeftRight}
        makes={['give', 'take']}
        whyNot={whyNot(shares[0] ?? nearestShare(latest, seat))}
        onPress={open('share')}
      >
        {t('board.action.share')}
      </Action>
      <Action
        icon={FlaskConical}
        makes={['cure']}
        variant={cures.length > 0 && !catchingUp ? 'primary' : 'secondary'}
        whyNot={whyNot(cures[0] ?? nearestCure(latest, seat))}
        onPress={open('cure')}
      >
        {t('board.action.cure')}
      </Action>
      <RolePower />
      <div className={styles.closing}>
        {hints && (
          <HintButton hints={hints} whyNot={idle ?? (catchingUp ? t('board.catchingUp') : null)} />
        )}
        <Action
          variant="quiet"
          icon={Undo2}
          whyNot={whyNot({ name: 'undo' })}
          onPress={() => send({ name: 'undo' })}
        >
          {t('board.action.undo')}
        </Action>
        <Action
          makes={['endActions']}
          variant={spent ? 'primary' : 'secondary'}
          whyNot={whyNot({ name: 'endActions' })}
          onPress={spent || guided ? () => send({ name: 'endActions' }) : open('endTurn')}
        >
          {t('board.action.end')}
        </Action>
      </div>
    </div>
  );
}
