import { Button, DiseaseShape } from '../../../../ui';
import type { AnswersProps } from '../../../../ui/setup';
import type { Color } from '../../rules';
import type { PandemicWords } from '../../words';
import type { AnyCard } from '../pieces';
import styles from './analysis.module.css';
import { CardGrid } from './CardGrid';

export function Answers({ kind, options, words, onAnswer }: AnswersProps<PandemicWords>) {
  if (kind !== 'strain')
    return <CardGrid cards={options as AnyCard[]} words={words} onPick={onAnswer} />;
  return (
    <div className={styles.search}>
      {(options as Color[]).map((color) => (
        <Button key={color} onPress={() => onAnswer(color)}>
          <DiseaseShape color={color} /> {words.say(`color.${color}`)}
        </Button>
      ))}
    </div>
  );
}
