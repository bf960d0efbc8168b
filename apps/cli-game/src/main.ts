#!/usr/bin/env node
// From version 22.8, Node can keep compiled code between launches. That covers only what loads
// after the call, so the program is imported here and not at the top.
const nodeModule = process.getBuiltinModule('node:module') as { enableCompileCache?(): unknown };
nodeModule.enableCompileCache?.();

const { runProgram } = await import('./program.ts');
process.exitCode = await runProgram(process.argv.slice(2));
