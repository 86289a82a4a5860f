export { expect } from '@playwright/test';
export { test } from './fixtures';
export { idleToTheEnd } from './idle-play';
export * from './lobby';
export * from './access';
export * from './storage';
