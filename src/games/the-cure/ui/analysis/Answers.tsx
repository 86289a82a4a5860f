import type { ReactNode } from 'react';
import { Button, REPEATS } from '../../../../ui';
import type { Answer, AnswersProps } from '../../../../ui/setup';
import { CROSS, type Color, type EventId, type Face, type Pips } from '../../rules';
import type { TheCureWords } from '../../words';
import { FaceTile, InfectionDie } from '../art/Dice';
import styles from './analysis.module.css';

/** Any other kind is the color of the infection die that was thrown. */
function pictureAndName(kind: string, answer: Answer, words: TheCureWords): [ReactNode, string] {
  if (kind === 'event') return [null, words.event(answer as EventId)];
  if (kind === 'faces') return [<FaceTile face={answer as Face} />, words.face(answer as Face)];
  if (kind === 'bag')
    return [<InfectionDie color={answer as Color} />, words.say(`color.${answer}`)];
  const name = answer === CROSS ? words.face('cross') : String(answer);
  return [<InfectionDie color={kind as Color} pips={answer as Pips} />, name];
}

export function Answers({ kind, options, words, onAnswer }: AnswersProps<TheCureWords>) {
  return (
    <div className={styles.answers}>
      {options.map((answer, index) => {
        const [picture, name] = pictureAndName(kind, answer, words);
        return (
          // Dice often show the same, one after another.
          <Button key={index} {...REPEATS} onPress={() => onAnswer(answer)}>
            {picture}
            {name}
          </Button>
        );
      })}
    </div>
  );
}
