import { DialogStack } from './dialog-stack';

function open(stack, id, priority = 'normal') {
  const close = stack.add({ id, priority, close: () => close() });
  return close;
}

test.each([
  ['the later of two', ['normal', 'normal'], '1'],
  ['a high one, though it came first', ['high', 'normal'], '0'],
  ['any but a low one, though that came last', ['normal', 'low'], '0'],
])('on top is %s', (_, priorities, top) => {
  const stack = new DialogStack();
  priorities.forEach((priority, index) => open(stack, String(index), priority));
  expect(stack.top).toBe(top);
});

test('closing what the player opened leaves the others, in their order', () => {
  const stack = new DialogStack();
  open(stack, 'introduction', 'low');
  open(stack, 'rules');
  const decline = open(stack, 'invitation', 'high');
  stack.closeNormal();
  expect(stack.top).toBe('invitation');
  decline();
  expect(stack.top).toBe('introduction');
});
