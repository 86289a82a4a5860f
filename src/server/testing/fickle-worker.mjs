export default function answer({ seed }) {
  if (seed === 1) process.exit(1);
  while (seed === 2);
  return [{ name: 'pass' }];
}
