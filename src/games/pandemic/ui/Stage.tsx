import { useCompact, type BoardProps, type Playback } from '../../../ui';
import type { Hints } from '../../../ui/team';
import type { Fact, Pandemic } from '../rules';
import { CityList } from './list/CityList';
import { legsOf } from './logic/legs';
import { HintedPlans, Hopes, Sketch } from './map/Outlook';
import { WorldMap } from './map/WorldMap';
import { Aids } from './panels/Aids';
import { Narration } from './panels/Narration';
import { OddsKey } from './panels/OddsKey';
import styles from './Stage.module.css';
import { useTable } from './table';

interface StageProps extends Pick<BoardProps<Pandemic>, 'view' | 'sketch' | 'hintsAllowed'> {
  playback: Playback<Fact>;
  hints: Hints<Pandemic>;
}

/** The world, as a map or as a list. */
export function Stage({ view, sketch, hintsAllowed, playback, hints }: StageProps) {
  const { viewer, selection, offers, showsList } = useTable();
  const isCompact = useCompact();

  const chosen = selection.city && offers.get(selection.city)?.[0];
  const plans = chosen ? [chosen] : hints.plans;
  const legs = sketch
    ? legsOf(view, sketch.seat, sketch.moves)
    : plans.flatMap(({ moves }) => legsOf(view, viewer!, moves));
  const route = legs.flatMap(({ from, to }) => [from, to]);
  const isChoosing = route.length > 0 || selection.tool.kind !== 'travel';

  function drawing() {
    if (sketch) return <Sketch {...sketch} />;
    if (hints.plans.length > 0) return <HintedPlans hints={hints} />;
    return <Hopes talk={view.talk} playback={playback} withSuggestions={hintsAllowed} />;
  }

  return (
    <div className={styles.stage} data-view={showsList ? 'list' : 'map'}>
      <div className={styles.top}>
        {!(isCompact && isChoosing) && <Narration playback={playback} />}
        {!isCompact && <Aids />}
      </div>
      <div className={styles.key}>{!(isCompact && isChoosing && !showsList) && <OddsKey />}</div>
      {showsList ? (
        <CityList />
      ) : (
        <WorldMap playback={playback} route={route}>
          {drawing()}
        </WorldMap>
      )}
    </div>
  );
}
