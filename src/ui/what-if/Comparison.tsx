import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prospect } from '../../../bots/types';
import type { Seat } from '../../games/core';
import { sayAssignment, sayPoint } from '../../games/core/talk/words';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { useShellContext } from '../shell/context';
import { botWorker } from '../team/bot-worker';
import { roundChance } from '../team/chance';
import { countRepeats } from '../team/plan-line';
import { sayPlan, type Plan } from '../team/plans';
import { peopleAt, tasksKey, useAdvice } from '../team/useAdvice';
import type { OpenSketch } from './useWhatIf';
import { verdictOn } from './verdict';
import styles from './what-if.module.css';

/** The bots' view of the sketch, which is worked out again when the team's tasks change. */
function useComparison({ start, steps }: OpenSketch) {
  const { definition, view, seats } = useShellContext();
  const { move, end } = steps.at(-1)!;
  const real = { ...start.view, talk: view.talk };
  const sketch = { view, last: end === 'chance' ? move : null };
  return useAdvice(tasksKey(view.talk), () =>
    botWorker.call((bots) => bots.whatIf(definition.rules.name, real, sketch, peopleAt(seats))),
  );
}

const Lines = ({ lines }: { lines: string[] }) => (
  <ul>
    {lines.map((line, index) => (
      <li key={index}>{line}</li>
    ))}
  </ul>
);

function Reply({ seat, prospect }: { seat: Seat; prospect: Prospect }) {
  const { t } = useTranslation('what-if');
  const { translator, words } = useShellContext();
  const { assignments = [] } = prospect.replies.find((reply) => reply.seat === seat) ?? {};
  const lines = assignments.map((assignment) =>
    assignment.to === seat
      ? sayPoint(words, 'wish', assignment.wish)
      : sayAssignment(translator, words, assignment),
  );
  return lines.length > 0 ? <Lines lines={lines} /> : <i>{t('noReply')}</i>;
}

/** A heading across both columns leaves a phone's whole width to the two plans. */
function Rows({ title, seat, cells }: { title: string; seat?: Seat; cells: ReactNode[] }) {
  return (
    <tbody data-seat={seat}>
      <tr>
        <th scope="rowgroup" colSpan={2}>
          {title}
        </th>
      </tr>
      <tr>
        {cells.map((cell, column) => (
          <td key={column}>{cell}</td>
        ))}
      </tr>
    </tbody>
  );
}

function WinningSketch({ plan }: { plan: Plan }) {
  const { t } = useTranslation('what-if');
  const { whatIf } = useShellContext();
  return (
    <Dialog
      title={t('title')}
      size="sm"
      onClose={() => whatIf.setComparing(false)}
      footer={
        <Button variant="primary" onPress={() => whatIf.close(plan)}>
          {t('playSketch')}
        </Button>
      }
    >
      <p>{t('end.won')}</p>
    </Dialog>
  );
}

function BesideHint({ sketch, plan }: { sketch: OpenSketch; plan: Plan }) {
  const { t } = useTranslation('what-if');
  const board = useShellContext();
  const { definition, words, whatIf, nameOf } = board;
  const { move: last, end } = sketch.steps.at(-1)!;
  const { status: progress, found } = useComparison(sketch);
  const status = progress === 'failed' ? t('failed') : t('ui:hints.thinking');
  const verdict = found && verdictOn(found.sketch.chance, found.hint.chance);
  const prospects = [found?.sketch, found?.hint];
  const seats = new Set(prospects.flatMap((each) => each?.replies.map(({ seat }) => seat) ?? []));
  const movesOf = (each: Plan) => (
    <Lines lines={countRepeats(sayPlan({ ...board, view: sketch.start.view }, each))} />
  );

  return (
    <Dialog
      title={t('comparison')}
      data-testid="comparison"
      onClose={() => whatIf.setComparing(false)}
      footer={
        <div className={styles.choices}>
          <Button
            variant={verdict?.better === 'hint' ? 'secondary' : 'primary'}
            onPress={() => whatIf.close(plan)}
          >
            {t('playSketch')}
          </Button>
          <Button
            variant={verdict?.better === 'hint' ? 'primary' : 'secondary'}
            whyNot={found ? null : status}
            onPress={() => whatIf.close(found!.hint)}
          >
            {t('playHint')}
          </Button>
          <Button variant="quiet" onPress={() => whatIf.setComparing(false)}>
            {t('back')}
          </Button>
          <Button variant="quiet" onPress={() => whatIf.close()}>
            {t('discardSketch')}
          </Button>
        </div>
      }
    >
      <p role="status" className={styles.verdict}>
        {verdict ? t(`better.${verdict.better}`, { count: verdict.points }) : status}
      </p>
      {/* On a phone the table scrolls, and the keyboard must be able to reach it. */}
      <table className={styles.table} tabIndex={0}>
        <thead>
          <tr>
            <th scope="col">{t('yours')}</th>
            <th scope="col">{t('hint')}</th>
          </tr>
        </thead>
        <Rows
          title={t('chance')}
          cells={prospects.map((each) => (
            <b className={styles.chance}>
              {each ? t('percent', { chance: roundChance(each.chance) }) : '…'}
            </b>
          ))}
        />
        <Rows title={t('moves')} cells={[movesOf(plan), found ? movesOf(found.hint) : '…']} />
        {[...seats].map((seat) => (
          <Rows
            key={seat}
            seat={seat}
            title={t('reply', { name: nameOf(seat) })}
            cells={prospects.map((each) => (
              <Reply seat={seat} prospect={each!} />
            ))}
          />
        ))}
      </table>
      <p className={styles.note}>
        {end === 'chance' ? definition.sketchRules.caveatOn?.(words, last) : t('endsHere')}{' '}
        {t('assumes')}
      </p>
    </Dialog>
  );
}

/** The sketch beside the best hint, with the choice between them. */
export function Comparison({ sketch }: { sketch: OpenSketch }) {
  const plan = { moves: sketch.steps.map(({ move }) => move) };
  const isWon = sketch.steps.at(-1)!.end === 'won';
  return isWon ? <WinningSketch plan={plan} /> : <BesideHint sketch={sketch} plan={plan} />;
}
