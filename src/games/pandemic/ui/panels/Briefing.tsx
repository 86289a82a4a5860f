import type { Talk } from '../../../core';
import { sayRemark } from '../../../core/talk/words';
import type { Pandemic } from '../../rules';
import { useBoard } from '../context';
import styles from './Narration.module.css';

const Line = ({ lead, text }: { lead: string; text: string }) => (
  <div className={styles.briefing}>
    <bdi>{lead}</bdi> {text}
  </div>
);

/** Where the side column is closed: the bots' latest word, or at first the player's own role. */
export function Briefing({ talk }: { talk: Talk<Pandemic> }) {
  const board = useBoard();
  const { t, scene, viewer, words, nameOf } = board;
  if (viewer === null) return null;
  const said = talk.remarks.findLast(({ remark }) => remark.kind !== 'ask');
  const isFirstRound = scene.turn <= scene.players.length;
  if (said && (!isFirstRound || said.remark.kind === 'suggest'))
    return <Line lead={nameOf(said.seat)} text={sayRemark(board, words, said.remark)} />;
  if (!isFirstRound) return null;
  const { role } = scene.players[viewer];
  const context = `edition${scene.rules.edition}`;
  return <Line lead={t(`role.${role}.name`)} text={t(`role.${role}.power`, { context })} />;
}
