import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Input, Label, TextArea, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import field from './Field.module.css';

export function CopyField({ label, value }: { label: string; value: string }) {
  const { t } = useTranslation();
  const [copied, setCopied] = useState('');
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const rows = value.split('\n').length;

  function copy() {
    input.current!.focus();
    input.current!.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how a LAN is served.
    if (document.execCommand('copy')) setCopied(value);
  }

  return (
    <div className={field.row} data-tall={rows > 1}>
      <TextField className={field.field} value={value} isReadOnly>
        <Label>{label}</Label>
        {rows > 1 ? <TextArea ref={input} rows={rows + 2} /> : <Input ref={input} />}
      </TextField>
      <Button icon={copied === value ? Check : Copy} onPress={copy}>
        {t(copied === value ? 'invite.copied' : 'invite.copy')}
      </Button>
    </div>
  );
}
