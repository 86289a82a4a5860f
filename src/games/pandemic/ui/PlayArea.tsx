import { useCompact } from '../../../ui';
import { allMovesOf } from '../../../ui/team';
import { isCity, type Pandemic } from '../rules';
import { CityList } from './list/CityList';
import { legsOf } from './logic/legs';
import { HintedPlans, Sketch } from './map/Marks';
import { WorldMap } from './map/WorldMap';
import { Aids } from './panels/Aids';
import { Narration } from './panels/Narration';
import { OddsKey } from './panels/OddsKey';
import styles from './PlayArea.module.css';
import { TeamMarks } from './team/TeamMarks';
import { useBoard } from './context';

/** The world, as a map or as a list. */
export function PlayArea() {
  const { view, sketch, lookAt, playback, hints, team, presentation } = useBoard();
  const { viewer, selection, offers, showsList, isGuided, pointer } = useBoard();
  const isCompact = useCompact();

  const chosen = selection.city && offers.get(selection.city)?.[0];
  const plans = chosen ? [chosen] : hints.plans;
  // An analysis changes its mind, and the map must not move under a finger when it does.
  const isSteady = presentation === 'analysis';
  const framed = isSteady ? undefined : sketch;
  const legs = framed
    ? legsOf(view, framed.seat, framed.moves)
    : plans.flatMap((plan) => legsOf(view, viewer!, allMovesOf<Pandemic>(plan)));
  const route = legs.flatMap(({ from, to }) => [from, to]);
  // A plan with no journey has its tag where the player stands.
  if (framed && legs.length === 0) route.push(view.players[framed.seat].city);
  const isChoosing = route.length > 0 || selection.tool.kind !== 'travel';

  // On a small screen, a route or a lesson needs all of the map.
  const isCramped = isCompact && (isChoosing || (isGuided && !isSteady && !playback.playing));
  // The map must not move under a player who is about to click on it.
  const ping = team.marks.findLast(({ type, seat }) => type === 'ping' && seat !== viewer);
  const pinged = ping && view.current !== viewer ? ping.at.city : null;
  const topic = pointer.city ?? (lookAt && isCity(lookAt) ? lookAt : pinged);

  function drawing() {
    if (sketch) return <Sketch {...sketch} />;
    if (hints.plans.length > 0) return <HintedPlans hints={hints} />;
    return <TeamMarks />;
  }

  return (
    <div className={styles.playArea} data-view={showsList ? 'list' : 'map'}>
      <div className={styles.top} data-covers-map={isCompact || undefined}>
        {!isCramped && <Narration playback={playback} />}
        {!isCompact && <Aids />}
      </div>
      <div className={styles.key}>{(showsList || !isCompact || !isChoosing) && <OddsKey />}</div>
      {showsList ? (
        <CityList topic={topic} />
      ) : (
        <WorldMap playback={playback} route={route} topic={topic}>
          {drawing()}
        </WorldMap>
      )}
    </div>
  );
}
