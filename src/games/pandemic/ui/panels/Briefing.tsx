import { useQuietTalk } from '../../../../ui/preferences';
import { wordsOf } from '../../../../ui/team';
import { useBoard } from '../context';
import styles from './Narration.module.css';

const Line = ({ lead, text }: { lead: string; text: string }) => (
  <div className={styles.briefing}>
    <bdi>{lead}</bdi> {text}
  </div>
);

/** Where the side column is closed: the bots' latest word, or at first the player's own role. */
export function Briefing() {
  const board = useBoard();
  const { t, scene, viewer, nameOf, team } = board;
  const [isQuiet] = useQuietTalk();
  if (viewer === null) return null;
  const said = team.remarks.findLast(
    ({ remark }) => !isQuiet && (remark.kind === 'explain' || remark.kind === 'suggest'),
  );
  const isFirstRound = scene.turn <= scene.players.length;
  if (said && (!isFirstRound || said.remark.kind === 'suggest'))
    return <Line lead={nameOf(said.seat)} text={wordsOf(board, said)} />;
  if (!isFirstRound) return null;
  const { role } = scene.players[viewer];
  const context = `edition${scene.rules.edition}`;
  return <Line lead={t(`role.${role}.name`)} text={t(`role.${role}.power`, { context })} />;
}
