import type { ReactNode } from 'react';
import { Button, Panel, SeatName } from '../../../../ui';
import { AskAbout, pointable } from '../../../../ui/team';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import { freeDice, numbersOf } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { prospectsOf, type Prospect } from '../logic/coach';
import { Pawn } from '../Pawn';
import { useBoard } from '../context';
import { samplesSubject, seatSubject } from '../team/subjects';
import styles from './Panels.module.css';

/** A holder's samples of one color, each on a die in its owner's color. */
function Samples({ holder, color, count, chance }: Prospect & { holder: Seat }) {
  const { scene, seats, say } = useBoard();
  const owners = scene.players[holder].samples
    .filter((sample) => sample.color === color)
    .map(({ lockedBy }) => lockedBy);
  const locks = [...new Set(owners)].map((owner) =>
    say('board.players.locks', {
      name: seats[owner].name,
      count: owners.filter((other) => other === owner).length,
    }),
  );
  const label = say('board.players.samples', {
    color,
    count,
    chance: percent(chance),
    locks: say('list', { items: locks }),
  });
  return (
    <span className={styles.samples} role="img" aria-label={label} title={label}>
      {owners.map((owner, index) => (
        <span key={index} className={styles.sample} data-seat={owner}>
          <InfectionDie color={color} />
          <Pawn seat={owner} size={14} />
        </span>
      ))}
      <b data-hopeless={chance === 0 || undefined}>
        {say('board.percent', { chance: percent(chance) })}
      </b>
    </span>
  );
}

export function Holdings({ seat }: { seat: Seat }) {
  const { scene } = useBoard();
  return (
    <div className={styles.holdings}>
      {prospectsOf(scene.players[seat]).map((prospect) => (
        <AskAbout key={prospect.color} subject={samplesSubject(prospect.color, seat)}>
          <Samples holder={seat} {...prospect} />
        </AskAbout>
      ))}
    </div>
  );
}

/** A player's line, which opens the role's guide unless the board is on a big screen. */
function Who({ seat, children }: { seat: Seat; children: ReactNode }) {
  const { presentation, open, say } = useBoard();
  if (presentation === 'screen') return <div className={styles.who}>{children}</div>;
  return (
    <Button
      variant="bare"
      className={styles.who}
      tip={say('board.players.details')}
      onPress={() => open({ kind: 'role', seat })}
    >
      {children}
    </Button>
  );
}

function PlayerRow({ seat }: { seat: Seat }) {
  const { view, scene, seats, viewer: me, say } = useBoard();
  const player = scene.players[seat];
  // No fact says that a kept helicopter is spent, so the scene would be late.
  const { helicopters } = view.players[seat];
  const roleName = say(`role.${player.role}.name`);
  return (
    <li
      className={styles.player}
      data-seat={seat}
      data-spot={`seat-${seat}`}
      {...pointable(seatSubject(seat))}
      aria-current={seat === scene.current}
    >
      <Who seat={seat}>
        <Pawn seat={seat} size={24} />
        <SeatName info={seats[seat]} you={seat === me} />
        {/* An analysis names each seat by its role. */}
        <span className={styles.role}>{roleName !== seats[seat].name && roleName}</span>
        {helicopters > 0 && (
          <span
            className={styles.tally}
            role="img"
            aria-label={say('board.players.helicopters', { count: helicopters })}
          >
            <Icon drawing={SYMBOLS.helicopter} size={14} />
            {helicopters}
          </span>
        )}
        <span className={styles.tally}>
          {say('board.players.free', {
            free: freeDice(scene, seat),
            all: numbersOf(player).dice,
          })}
        </span>
      </Who>
      {player.samples.length > 0 && <Holdings seat={seat} />}
    </li>
  );
}

export function Players() {
  const { scene, say } = useBoard();
  return (
    <Panel title={say('board.players.title')} className={styles.panel}>
      <ul className={styles.list}>
        {scene.players.map((_, seat) => (
          <PlayerRow key={seat} seat={seat} />
        ))}
      </ul>
    </Panel>
  );
}
