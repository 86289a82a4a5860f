import type { ReactNode } from 'react';
import { Label, Radio, RadioGroup, Text } from 'react-aria-components';
import styles from './Choice.module.css';

interface ChoiceProps<Value> {
  label: string;
  help?: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

/** A radio group, drawn as a row of buttons. */
export function Choice<Value>({ label, help, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <RadioGroup
      className={styles.group}
      orientation="horizontal"
      value={String(options.findIndex((option) => option.value === value))}
      onChange={(index) => onChange(options[Number(index)].value)}
    >
      <Label className={styles.label}>{label}</Label>
      <div className={styles.options}>
        {options.map((option, index) => (
          <Radio key={index} value={String(index)} className={styles.option}>
            {option.label}
          </Radio>
        ))}
      </div>
      {help && (
        <Text slot="description" className={styles.help}>
          {help}
        </Text>
      )}
    </RadioGroup>
  );
}
