import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { tablePath } from '../lobby';
import { Aside } from '../parts/Card';
import styles from '../parts/Field.module.css';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function InviteLink({ matchID }: { matchID: string }) {
  const { t } = useTranslation();
  const [isCopied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function copy() {
    input.current!.focus();
    input.current!.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how a LAN is served.
    setCopied(document.execCommand('copy'));
  }

  return (
    <>
      <div className={styles.row}>
        <TextField className={styles.field} value={location.origin + tablePath(matchID)} isReadOnly>
          <Label>{t('invite.link')}</Label>
          <Input ref={input} />
        </TextField>
        <Button icon={isCopied ? Check : Copy} onPress={copy}>
          {t(isCopied ? 'invite.copied' : 'invite.copy')}
        </Button>
      </div>
      {LOOPBACK.includes(location.hostname) && <Aside>{t('invite.loopback')}</Aside>}
    </>
  );
}
