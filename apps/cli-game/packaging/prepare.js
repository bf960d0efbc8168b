// npm builds a package from a git URL with `prepare` alone. pnpm uses `prepack` for that, and runs
// `prepare` after each install in a clone, where there is nothing to build.
if (process.env.npm_execpath?.endsWith('npm-cli.js')) await import('../bundle.js');
