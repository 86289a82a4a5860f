export * from './definition';
export { CountChoice, Form, SeatChoice, Stepper, Toggles } from './fields';
export { resizedTeam } from './team';
