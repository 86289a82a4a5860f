import { Button } from '../../../../ui';
import { InfectionDie } from '../art/Dice';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import type { Intent } from '../logic/intents';
import { useBoard } from '../context';

/** What a click on the board would do, as a button with words. */
export function IntentButton({ intent }: { intent: Intent }) {
  const { aim, say } = useBoard();
  const { move, ...control } = aim(intent);
  if (intent.name === 'travel') {
    const means = move?.name as 'fly' | 'sail' | 'helicopter' | undefined;
    return (
      <Button {...control}>
        {means && <Icon drawing={SYMBOLS[means]} size={16} />}
        {say(`board.travelTo.${means ?? 'none'}`, { region: intent.to })}
      </Button>
    );
  }
  const isHere = intent.name === 'treat' && intent.from === 'region';
  return (
    <Button {...control}>
      <Icon drawing={SYMBOLS[intent.name]} size={16} />
      <InfectionDie color={intent.color} />
      {say(isHere ? 'listing.treat' : `board.center.${intent.name}Label`, { color: intent.color })}
    </Button>
  );
}
