// npm runs this to pack, to install from git, and after `npm ci`. The last need not build, since
// each script builds what it needs.
if (process.env.npm_command !== 'ci') await import('./ready.js');
