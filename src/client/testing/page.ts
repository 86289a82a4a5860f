// Just enough of a page to run a hook that draws nothing. Import it before React and SWR.
const events = new EventTarget();
Object.assign(globalThis, {
  window: globalThis,
  document: Object.assign(new EventTarget(), {
    hidden: false,
    createElement: () => ({ style: {}, setAttribute() {} }),
  }),
  navigator: { onLine: true, userAgent: '' },
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  HTMLIFrameElement: class {},
  IS_REACT_ACT_ENVIRONMENT: true,
});
