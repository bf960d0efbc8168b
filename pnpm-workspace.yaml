packages:
  - apps/*
  - packages/*
  - tests/*

# Lets `pnpm nx run cli-game:serve` be the only command a fresh clone needs.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
  - nx
