#!/usr/bin/env node
// From version 22.8, Node can keep compiled code between launches. That covers only what loads
// after the call, so the program is imported here and not at the top.
const nodeModule = process.getBuiltinModule('node:module') as { enableCompileCache?(): unknown };
nodeModule.enableCompileCache?.();

const { failOnUnwrittenOutput, runProgram } = await import('./program.ts');
failOnUnwrittenOutput();
process.exitCode = await runProgram(process.argv.slice(2));
