import { expose } from 'comlink';
import { oddsOf } from './logic/odds';

expose(oddsOf);
