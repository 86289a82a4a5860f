import { useState, type ReactNode } from 'react';
import { Label, Radio, RadioGroup, Text } from 'react-aria-components';
import styles from './Choice.module.css';

interface ChoiceProps<Value> {
  label: string;
  help?: string;
  /** An option with `whyNot` is unavailable. It stays in reach, and says this when it is chosen. */
  options: readonly { value: Value; label: ReactNode; whyNot?: string | null }[];
  value: Value;
  onChange(value: Value): void;
}

/** A radio group, drawn as a row of buttons. */
export function Choice<Value>({ label, help, options, value, onChange }: ChoiceProps<Value>) {
  const [tried, setTried] = useState(-1);

  function choose(index: number) {
    const { whyNot, value } = options[index];
    setTried(whyNot ? index : -1);
    if (!whyNot) onChange(value);
  }

  return (
    <RadioGroup
      className={styles.group}
      orientation="horizontal"
      value={String(options.findIndex((option) => option.value === value))}
      onChange={(index) => choose(Number(index))}
    >
      <Label className={styles.label}>{label}</Label>
      <div className={styles.options}>
        {options.map((option, index) => (
          <Radio
            key={index}
            value={String(index)}
            className={styles.option}
            data-unavailable={!!option.whyNot || undefined}
          >
            {option.label}
          </Radio>
        ))}
      </div>
      {options[tried]?.whyNot && (
        <p role="alert" className={styles.whyNot}>
          {options[tried].whyNot}
        </p>
      )}
      {help && (
        <Text slot="description" className={styles.help}>
          {help}
        </Text>
      )}
    </RadioGroup>
  );
}
