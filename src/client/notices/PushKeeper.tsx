import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStored } from '../../ui/stored';
import { storedPerson, usePersonID } from '../person/stored-person';
import { useNoticeState } from './push-state';
import { syncPush } from './subscription';

/** Renews the subscription at each visit, and whenever its language, person or permission changes. */
export default function PushKeeper() {
  const { language } = useTranslation().i18n;
  const personID = usePersonID();
  const keyID = useStored(storedPerson)?.keyID;
  const { isWanted } = useNoticeState();
  useEffect(() => void syncPush(), [language, personID, keyID, isWanted]);
  return null;
}
