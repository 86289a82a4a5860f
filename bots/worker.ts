// The entry point of the server's bot threads.
export { answer as default } from './index';
