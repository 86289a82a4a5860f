// npm runs this to pack, and to install from git. It does after `npm ci` too, which need not
// build: each script builds what it needs.
if (process.env.npm_command !== 'ci') await import('./ready.js');
